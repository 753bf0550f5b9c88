#pragma once

// A table of points that follows a board's objectives.
#include "load/loading.h"

namespace pb {

/// Adds a row for each objective. Rows of the game's own may list them instead, and are warned of if they miss one.
void add_objective_rows(const Value& board_name, Rows& rows, const Loading& loading);

} // namespace pb
