// All the parts of a board, put together in its own coordinates.
#pragma once

#include "layout/board/map.h"

namespace pb {

/// The part of the plane that the board shows.
Rect window_of(const Board& board, const Workshop& workshop);
/// Everything in the map's window, cut to it.
Picture draw_sheet(Map& map, SetUp set_up);

} // namespace pb
