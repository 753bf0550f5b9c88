// A board as one picture.
#pragma once

#include "layout/board/furniture.h"

namespace pb {

struct BoardSheet {
    Size size;
    Point origin; ///< of the board's own coordinates
};
BoardSheet measure_board(const Component& component, const Studio& studio);
/// At true size, with its frame.
Panel draw_board(const Component& component, const Studio& studio);

/// A board or a part of one as a figure.
struct BoardView {
    Size room;
    std::optional<Rect> part = {}; ///< in the board's own coordinates
    bool legend = false;           ///< under a map
    std::string set_up = {};       ///< in place of the board's own choice
};
/// As large as the room allows, up to true size. Its words stay legible.
Panel draw_board(const Component& component, const BoardView& view, const Studio& studio);

/// One cell of a terrain, a line, a crossing or a landmark, in `box`, in the manner of the board `like`. Unless it is
/// `cut` out and outlined, its ground runs on past the cell.
Picture draw_sample(const std::string& kind, const Board& like, const Rect& box, bool cut, const Studio& studio);

} // namespace pb
