#pragma once

#include "layout/workshop.h"

namespace pb {

/// The pages in reading order, with the fields of `row`.
std::vector<Page> typeset(const Document& document, const Component& component, const Fields& row,
                          const Workshop& workshop);

} // namespace pb
