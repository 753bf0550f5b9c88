#include "layout/board/map.h"

#include <limits>

namespace pb {
namespace {

/// With less ink, the symbols alone tell the terrain.
Theme theme_in_its_ink(const Board& board) {
    Theme theme = board.theme;
    if (board.ink == Ink::low && board.frame != BoardFrame::plain) {
        constexpr double water_paling = 0.6;
        constexpr double crown_paling = 0.7;
        theme.paper = theme.wood = theme.hill = theme.marsh = theme.field = theme.village = white;
        theme.water = mix(theme.water, white, water_paling);
        theme.crown = mix(theme.crown, white, crown_paling);
        theme.texture = false;
        theme.outlines = true;
    }
    return theme;
}

void add_terrain(Map& map, Cell cell, const std::string& name, bool past_edge) {
    const Game& game = map.workshop.game();
    const Terrain& terrain = game.terrain(name);
    std::vector<const Terrain*> parts{&terrain};
    for (const Value& other : terrain.with) {
        parts.push_back(&game.terrain(other.text));
    }
    for (const Terrain* part : parts) {
        if (!past_edge || !part->is_settlement()) {
            map.terrains[part->name].insert(cell);
        }
    }
    const bool hill = std::ranges::any_of(parts, [](const Terrain* part) { return part->look == TerrainLook::hill; });
    if (const int level = terrain.level.value_or(hill ? 1 : 0); level > 0) {
        map.levels[cell] = level;
    }
}

void survey_terrain(Map& map) {
    const Grid& grid = map.grid;
    const bool whole =
        map.board.by_position.size() == static_cast<std::size_t>(grid.columns) * static_cast<std::size_t>(grid.rows);
    constexpr int overrun = 2; // cells
    const int beyond = map.board.frame == BoardFrame::map && whole && !map.board.cells.empty() ? overrun : 0;
    const Rect near = map.window.grown(overrun * grid.size);
    for (int column = -beyond; column < grid.columns + beyond; ++column) {
        for (int row = -beyond; row < grid.rows + beyond; ++row) {
            const Cell cell{column, row};
            const BoardCell* source =
                map.board.find({std::clamp(column, 0, grid.columns - 1), std::clamp(row, 0, grid.rows - 1)});
            if (source != nullptr && near.contains(grid.centre(cell))) {
                add_terrain(map, cell, source->terrain, !grid.holds(cell));
            }
        }
    }
}

void keep_clear_of_ways(Map& map) {
    constexpr double verge = 0.1; // map units
    for (const Course& course : map.courses) {
        for (std::size_t n = 0; n < course.points.size(); ++n) {
            if (map.window.grown(map.grid.size).contains(course.points[n])) {
                map.obstacles.add({Rect::around(course.points[n], {}), course.width_at(n) / 2 + verge * map.unit,
                                   cost_of::course_point});
            }
        }
    }
    for (const Crossing& crossing : map.crossings) {
        map.obstacles.add({Rect::around(crossing.at, {}), crossing.span / 2 + map.unit, cost_of::bridge});
    }
}

/// The nearest place to `anchor` at which a crop does not cut a box of `size`, if there is one.
Point kept_in_window(const Rect& window, Size size, Point anchor) {
    constexpr double margin = 0.9;    // mm
    constexpr double least_spare = 2; // mm
    if (size.width + least_spare < window.width && size.height + least_spare < window.height) {
        const Rect room = window.grown(-margin - size.width / 2, -margin - size.height / 2);
        return {std::clamp(anchor.x, room.x, room.right()), std::clamp(anchor.y, room.y, room.bottom())};
    }
    return anchor;
}

/// 0, 1, -1, 2, -2 and so on: the nearest spots come first, so that most of the others need no look.
double steps_from_middle(int n) { return n % 2 == 0 ? -0.5 * n : 0.5 * (n + 1); }

} // namespace

Map::Map(const Board& drawn, const Workshop& in, const Rect& shown, double shrink)
    : board(drawn), grid(drawn.grid), workshop(in), theme(theme_in_its_ink(drawn)), font(in.font(theme.font)),
      window(shown), scale(shrink), unit(grid.size / usual_cell), obstacles(grid.size / 2) {
    survey_terrain(*this);
    courses = trace_courses(*this);
    crossings = find_crossings(*this);
    keep_clear_of_ways(*this);
}

double Map::type_size(double usual, double least) const {
    constexpr double rounding = 0.01; // points
    return std::max(points(usual) * std::min(unit, most_type_growth), points(least + rounding) / scale);
}

int Map::level(Cell cell) const {
    const auto found = levels.find(cell);
    return found == levels.end() ? 0 : found->second;
}

std::set<Cell> Map::drawn_as(TerrainLook look) const {
    std::set<Cell> all;
    for (const auto& [name, cells] : terrains) {
        if (workshop.game().terrain(name).look == look) {
            all.insert(cells.begin(), cells.end());
        }
    }
    return all;
}

Rect Map::claim(Size size, Point anchor, double reach, bool clears) {
    constexpr int steps_each_way = 14;
    constexpr double window_margin = 0.8;     // mm
    constexpr double clearance = 0.3;         // mm
    constexpr double liking_for_below = 0.05; // of two equal spots, the one below reads better
    const int steps = workshop.draft || reach == 0 ? 1 : steps_each_way;
    if (reach == 0) {
        anchor = kept_in_window(window, size, anchor);
    }
    Rect best = Rect::around(anchor, size);
    double least = std::numeric_limits<double>::max();
    for (int across = 0; across <= 2 * steps; ++across) {
        for (int down = 0; down <= 2 * steps; ++down) {
            const Point away = Point{steps_from_middle(across), steps_from_middle(down)} * (reach / steps);
            const Rect box = Rect::around(anchor + away, size);
            const bool inside = window.grown(-window_margin).contains(box);
            const double detour =
                (length(away) - away.y * liking_for_below) / unit + (inside ? 0 : cost_of::leaving_window);
            if (detour >= least) {
                continue;
            }
            if (const double cost = detour + obstacles.cost(box); cost < least) {
                least = cost;
                best = box;
            }
        }
    }
    obstacles.add({best, clearance, forbidden, clears});
    return best;
}

} // namespace pb
