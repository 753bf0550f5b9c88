// A game's rows and odds as tables.
#pragma once

#include "layout/layer.h"
#include "layout/table.h"

namespace pb {

/// From the keys `from`, `where` and `column`. The frame's box gives the width, and it must outlive the table.
TextTable data_table(const Settings& settings, const TableStyle& style, const Frame& frame);
/// A row for each attacker, and a column for each target or case, shaded by chance.
TextTable odds_table(const Node& name, Colour colour, const Studio& studio);

} // namespace pb
