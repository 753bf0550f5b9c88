// Things of different sizes on pages, in rows.
#pragma once

#include "impose/sheets.h"

namespace pb {

struct Shelving {
    Size page;
    std::vector<Sheet> sheets;
};

/// In their order, on the fewest pages, with `reserved` free at the top and the bottom if that takes no more. Nothing
/// if one of them is larger than the paper.
std::optional<Shelving> shelve(const std::vector<Size>& sizes, const SheetLayout& layout, double reserved);

} // namespace pb
