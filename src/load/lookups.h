#pragma once

// `[lookup.NAME]`, and the sides, which are one of them.
#include "load/loading.h"

namespace pb {

/// The terrains are a lookup too.
void read_lookups(const Node& lookups, const Node& terrains, Loading& loading);

/// Gives a colour to each of the rows' sides, if the game describes none.
void add_usual_sides(const Rows& rows, Loading& loading);

} // namespace pb
