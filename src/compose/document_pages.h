#pragma once

#include "layout/studio.h"

namespace pb {

/// The pages in reading order, for the fields in `scope`.
std::vector<Page> typeset(const Document& document, const Component& component, const Scope& scope,
                          const Studio& studio);

} // namespace pb
