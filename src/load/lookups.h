#pragma once

// `[lookup.NAME]`, and the sides, which are one of them.
#include "load/loading.h"

namespace pb {

/// The terrains are a lookup too.
void read_lookups(const Node& lookups, const Node& terrains, Loading& loading);

/// Gives a colour to each of the rows' sides, if the game describes none.
void add_usual_sides(const Rows& rows, Loading& loading);

/// The lookup of that name, which is added if the game has none.
Lookup& ensure_lookup(std::string_view name, Game& game);

/// Makes the game's sides those of `[lookup.side]` as it now stands.
void update_sides(Game& game);

/// Makes the sides that have pieces dark and light in turn. In mono ink, each gets the key `mono`: black or white.
void shade_sides(Game& game);

} // namespace pb
