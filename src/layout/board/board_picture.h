// A board as one picture.
#pragma once

#include "layout/board/furniture.h"

namespace pb {

struct BoardSheet {
    Size size;
    Point origin; ///< of the board's own coordinates
};
BoardSheet measure_board(const Component& component, const Workshop& workshop);
/// At true size, with its frame.
Panel draw_board(const Component& component, const Workshop& workshop);
/// The same, with its measures.
std::pair<Panel, BoardSheet> draw_and_measure_board(const Component& component, const Workshop& workshop);

/// A board or a part of one as a figure.
struct BoardView {
    Size room;
    std::optional<Rect> part = {};    ///< in the board's own coordinates
    bool legend = false;              ///< under a map
    std::optional<SetUp> set_up = {}; ///< in place of the board's own choice
    std::string legend_font = {};     ///< in place of the map's
};
/// As large as the room allows, up to true size. Its words stay legible.
Panel draw_board(const Component& component, const BoardView& view, const Workshop& workshop);

/// One cell of a terrain, a line, a crossing or a landmark, in `box`, in the manner of the board `like`. Unless it is
/// `cut` out and outlined, its ground runs on past the cell.
Picture draw_sample(const Sample& sample, const Board& like, const Rect& box, bool cut, const Workshop& workshop);

} // namespace pb
