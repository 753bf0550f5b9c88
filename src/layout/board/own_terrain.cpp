// The colour and the pattern of a game's own terrain.
#include "layout/board/map.h"

#include <array>

namespace pb {
namespace {

/// The part of an endless pattern that lies in `box`.
Path pattern_in(const Rect& box, Pattern pattern, double gap) {
    constexpr Point dot_length{0.01, 0}; // mm: its round ends make the dot
    Path lines;
    const auto index = [&](double mm) { return static_cast<int>(std::floor(mm / gap)); };
    for (int row = index(box.y); row <= index(box.bottom()); ++row) {
        for (int column = index(box.x); column <= index(box.right()); ++column) {
            const Rect tile{column * gap, row * gap, gap, gap};
            if (pattern == Pattern::dots) {
                const Point at = tile.at(row % 2 == 0 ? 0.25 : 0.75, 0.5);
                lines.add(segment(at, at + dot_length));
            } else if (pattern == Pattern::waves) {
                lines.move_to(tile.at(0, 0.5)).curve_to(tile.at(0.4, 0), tile.at(0.6, 1), tile.at(1, 0.5));
            } else if (pattern == Pattern::lines) {
                lines.add(segment(tile.at(0, 0.5), tile.at(1, 0.5)));
            } else {
                lines.add(segment(tile.at(0, 1), tile.at(1, 0)));
            }
            if (pattern == Pattern::cross) {
                lines.add(segment(tile.at(0, 0), tile.at(1, 1)));
            }
        }
    }
    return lines;
}

/// Its own, or one that stands in for a colour that would not print.
Pattern pattern_for(const Map& map, const Terrain& terrain) {
    if (terrain.pattern == Pattern::none && terrain.fill && map.theme.is_line() && !terrain.symbol && !terrain.look) {
        constexpr std::array patterns{Pattern::dots, Pattern::hatch, Pattern::lines, Pattern::cross, Pattern::waves};
        return patterns.at(static_cast<std::size_t>(&terrain - map.workshop.game().terrains.data()) % patterns.size());
    }
    return terrain.pattern;
}

void draw_terrain_pattern(const Map& map, const std::set<Cell>& cells, Pattern pattern, Colour pen, Picture& picture) {
    constexpr double usual_gap = 1.9; // map units, as are the others
    constexpr double wave_length = 2.6;
    constexpr double line_width = 0.14;
    constexpr double dot_width = 0.45;
    const double gap = (pattern == Pattern::waves ? wave_length : usual_gap) * map.unit;
    const double width = (pattern == Pattern::dots ? dot_width : line_width) * map.unit;
    Picture lines;
    for (const Cell cell : cells) {
        Picture own;
        own.stroke(pattern_in(map.grid.box(cell), pattern, gap), {pen, width, Cap::round});
        lines.add(Group{share(std::move(own)), {}, polygon(map.grid.corners(cell))});
    }
    picture.add(Group{share(std::move(lines)), {}, natural_shape(map, cells, region_inset * map.unit)});
}

} // namespace

void draw_own_terrain(const Map& map, const Terrain& terrain, const std::set<Cell>& cells, Picture& picture) {
    constexpr double low_ink_paling = 0.7;
    const Theme& theme = map.theme;
    const std::optional<Colour>& fill = terrain.fill;
    const Colour pen = theme.is_line() ? black : terrain.colour.value_or(dark(fill.value_or(theme.grid)));
    const Pattern pattern = pattern_for(map, terrain);
    if (fill || pattern != Pattern::none) {
        const Colour ground = theme.is_line() ? white : fill.value_or(theme.paper);
        fill_region(map, cells, map.board.ink == Ink::low ? mix(ground, white, low_ink_paling) : ground, pen, picture);
    }
    if (pattern != Pattern::none) {
        draw_terrain_pattern(map, cells, pattern, pen, picture);
    }
}

} // namespace pb
