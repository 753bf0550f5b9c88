#pragma once

// A board's grid, its cells with their terrain and labels, and who neighbours whom.
#include "load/board/options.h"
#include "load/board/tiled.h"

namespace pb {

/// `tiled` is null unless the ground comes from a Tiled map.
void add_cells(Board& board, const BoardOptions& options, const TiledGround* tiled, const Loading& loading);

} // namespace pb
