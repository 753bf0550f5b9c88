// The lines between the cells.
#include "layout/board/map.h"

namespace pb {
namespace {

/// Among trees a line needs a pale ride to show in.
void stroke_among_trees(const Map& map, Path lines, Picture& picture) {
    constexpr double ride_width = 0.5; // map units, more than the line's
    constexpr double ride_paling = 0.7;
    constexpr double line_darkening = 0.3;
    const Theme& theme = map.theme;
    picture.stroke(lines,
                   {mix(theme.wood, theme.paper, ride_paling), theme.grid_width + ride_width * map.unit, Cap::round});
    picture.stroke(std::move(lines), {theme.shade(theme.grid, theme.ink, line_darkening),
                                      theme.grid_width * std::max(1.0, map.unit), Cap::round});
}

} // namespace

Picture draw_grid(const Map& map) {
    const Grid& grid = map.grid;
    const Theme& theme = map.theme;
    if (theme.grid_width <= 0) {
        return {};
    }
    const std::set<Cell> woods = map.drawn_as(TerrainLook::wood);
    const int beyond = map.board.frame == BoardFrame::join ? 1 : 0; // the halves of the next module's cells
    const auto is_shown = [&](Cell cell) {
        return (beyond > 0 || map.board.find(cell) != nullptr) && grid.box(cell).overlaps(map.window.grown(1));
    };
    Picture picture;
    for (int column = -beyond; column < grid.columns + beyond; ++column) {
        Path open;
        Path wooded;
        for (int row = -beyond; row < grid.rows + beyond; ++row) {
            const Cell cell{column, row};
            if (!is_shown(cell)) {
                continue;
            }
            for (int k = 0; k < grid.sides(); ++k) {
                const Cell next = grid.across(cell, k);
                if (cell < next || !is_shown(next)) { // each side once
                    Path& lines = woods.contains(cell) && woods.contains(next) ? wooded : open;
                    lines.add(segment(grid.corner(cell, k), grid.corner(cell, k + 1)));
                }
            }
        }
        stroke_among_trees(map, std::move(wooded), picture);
        picture.stroke(std::move(open), {theme.grid, theme.grid_width, Cap::round});
    }
    return picture;
}

} // namespace pb
