#pragma once

// Places on a board, as they are written. Each of these reports one that the board lacks.
#include "input/node.h"
#include "model/board/board.h"

namespace pb {

/// A cell's id, one of its corners, or [column, row] in any fractions, as a point in millimetres.
std::optional<Point> position_on(const Board& board, const Node& value, Problems& problems);
Points positions_on(const Board& board, const Node& list, Problems& problems);

CellIndices cells_on(const Board& board, const Node& ids, Problems& problems);

/// "0401 ne": the corner of that cell which lies most nearly that way.
std::optional<Point> corner_on(const Board& board, const Value& waypoint, Problems& problems);

} // namespace pb
