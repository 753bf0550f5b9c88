// The colours and manners of a board.
#pragma once

#include "base/colour.h"
#include "model/value.h"

namespace pb {

struct Theme {
    Value font;
    bool hachures = true;
    bool lobed_trees = true;
    bool texture = false;
    bool outlines = false;
    double grid_width = 0;
    Colour paper, ink, grid, number, accent, point, wood, crown, crown_edge, hill, slope, marsh, water, bank, field,
        furrow, village, roof, road, verge;

    /// Whether it is black on white, so that no tint or shadow may be used.
    [[nodiscard]] bool is_line() const { return ink == black && wood == white && water == white; }
    /// A shade of `colour`, which stays as it is in a line theme.
    [[nodiscard]] Colour shade(Colour colour, Colour towards, double share) const {
        return is_line() ? colour : mix(colour, towards, share);
    }
};

} // namespace pb
