#pragma once

// Each cell's terrain, from a block of letters or from modules.
#include "load/loading.h"

namespace pb {

/// The terrains' names, row by row.
using TerrainRows = std::vector<Strings>;

/// In place of a terrain, and of its key.
inline constexpr std::string_view no_cell = "-";

TerrainRows terrain_in_block(const Value& block, const Loading& loading);

/// Also tells the board where each module lies.
TerrainRows terrain_of_modules(Board& board, const Node& layout, const Loading& loading);

} // namespace pb
