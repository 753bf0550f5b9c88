// What a board says about play: the set-up, objectives, areas and arrows.
#pragma once

#include "layout/board/map.h"

namespace pb {

/// How a piece is shown as a dot.
struct Dot {
    std::string letter;
    std::string kind; ///< what the letter stands for
    std::string side; ///< its name
    Colour colour;
    bool ringed = false; ///< every other side is, so that a photocopy tells them apart
    Value mark = {};     ///< its side's, as on the piece
};

/// Whether it is the second side in play, the fourth and so on, whose marks differ in shape as well as in colour.
bool is_second_side(const std::string& side, const Map& map);
Dot dot_of(const Placement& piece, const Map& map);
Picture draw_dot(const Dot& dot, const Map& map, Point at, double radius);
/// A star with an objective's points in it.
Picture draw_star(const Value& worth, Colour colour, const Map& map, Point at, double radius);
Picture draw_arrow(const Arrow& arrow, const Map& map, double unit);

Picture draw_set_up(Map& map, SetUp style);
Picture draw_objectives(Map& map);
Picture draw_borders(const Map& map);
/// Makes obstacles of the objectives' borders.
void reserve_borders(Map& map);
Picture draw_arrows(Map& map);

} // namespace pb
