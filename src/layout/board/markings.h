// What pitches and abstract boards have: markings, points and lettered cells.
#pragma once

#include "layout/board/map.h"

namespace pb {

/// With `under`, the fills that lie under the grid; otherwise the lines over it.
Picture draw_markings(const Map& map, bool under);
Picture draw_links(const Map& map);
/// The points of a point board, and the labels of any cell.
Picture draw_points(const Map& map, double diameter);
/// Template layers in `box`, which see `fields`.
Picture draw_board_layers(const Map& map, const Layers& layers, const Rect& box, const Fields& fields);

} // namespace pb
