// A board that is larger than the paper, in overlapping parts.
#pragma once

#include "base/printing.h"

namespace pb {

inline constexpr double tile_overlap = 7;
/// Along one short edge of each page, for the footer and the diagram.
inline constexpr double tile_band = 10.5;

struct Tiling {
    Size board;
    Size page;
    Rect area; ///< of the page, that a part may take
    int columns = 1;
    int rows = 1;
    std::vector<double> across = {}; ///< where each column begins, and the last ends
    std::vector<double> down = {};

    [[nodiscard]] int count() const { return columns * rows; }
    /// The part of the board that shows from this page once all are joined. Pages run along the rows.
    [[nodiscard]] Rect own(int index) const;
    /// That part with its overlaps.
    [[nodiscard]] Rect window(int index) const { return own(index).grown(tile_overlap / 2).within(Rect::of(board)); }
    /// From the board's coordinates to the page's.
    [[nodiscard]] Point shift(int index) const { return area.centre() - window(index).centre(); }
};

/// What a seam should not run through, and how much it matters.
struct SeamObstacle {
    Rect box;
    double weight = 1;
};

/// The fewest pages, upright or turned. With no paper, one page of the board's size. Nothing if the paper is too small.
std::optional<Tiling> tile(Size board, const SheetLayout& layout, const std::vector<SeamObstacle>& obstacles = {});

} // namespace pb
