#pragma once

// What stands on a board's cells.
#include "load/board/options.h"

namespace pb {

/// Lines, areas, landmarks, objectives, arrows and labels, with those of its modules.
void add_features(Board& board, const BoardOptions& options, const Loading& loading);

/// Sets up one group of pieces.
void add_places(Board& board, const PlaceOptions& options, const Loading& loading);

/// Sets up each row of some pieces on the cells that it lists itself.
void add_forces(Board& board, const Value& from, const Loading& loading);

void add_marking(Board& board, const MarkingOptions& options, Problems& problems);

/// The sheet of a given size and its panels, if the board has one.
void add_sheet(Board& board, const BoardOptions& options, Problems& problems);

MapName name_on(const Board& board, const NameOptions& name, Problems& problems);

} // namespace pb
