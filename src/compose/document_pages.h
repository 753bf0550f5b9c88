#pragma once

#include "layout/document/house_style.h"

namespace pb {

/// The pages in reading order, with the fields of `row`. What they hold is added to `tags`.
std::vector<Page> typeset(const Document& document, const Component& component, const Fields& row,
                          const Workshop& workshop, Tag& tags);
/// What it is set in, before its type grows.
HouseStyle house_style_of(const Document& document, const Component& component, const Fields& row,
                          const Workshop& workshop);

} // namespace pb
