#include "layout/board/map.h"

#include "base/curves.h"
#include "base/random.h"

namespace pb {
namespace {

/// With less ink, the symbols alone tell the terrain.
Theme theme_in_its_ink(const Board& board) {
    Theme theme = board.theme;
    if (board.ink == Ink::low && board.frame != BoardFrame::plain) {
        theme.paper = theme.wood = theme.hill = theme.marsh = theme.field = theme.village = white;
        theme.water = mix(theme.water, white, 0.6);
        theme.crown = mix(theme.crown, white, 0.7);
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
    const int beyond = map.board.frame == BoardFrame::map && whole && !map.board.cells.empty() ? 2 : 0;
    const Rect near = map.window.grown(2 * grid.size);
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

} // namespace

Map::Map(const Board& drawn, const Workshop& in, const Rect& shown, double shrink)
    : board(drawn), grid(drawn.grid), workshop(in), theme(theme_in_its_ink(drawn)), font(in.font(theme.font)),
      window(shown), scale(shrink), unit(grid.size / 19), obstacles(grid.size / 2) {
    survey_terrain(*this);
    courses = trace_courses(*this);
    for (const Course& course : courses) {
        for (std::size_t n = 0; n < course.points.size(); ++n) {
            if (window.grown(grid.size).contains(course.points[n])) {
                obstacles.add({Rect::around(course.points[n], {}), course.width_at(n) / 2 + 0.1 * unit, 0.9});
            }
        }
    }
    crossings = find_crossings(*this);
    for (const Crossing& crossing : crossings) {
        obstacles.add({Rect::around(crossing.at, {}), crossing.span / 2 + unit, forbidden / 4});
    }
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
    const int steps = workshop.draft || reach == 0 ? 1 : 14;
    if (const Rect room = window.grown(-0.9 - size.width / 2, -0.9 - size.height / 2);
        reach == 0 && size.width + 2 < window.width && size.height + 2 < window.height) { // a crop would cut it
        anchor = {std::clamp(anchor.x, room.x, room.right()), std::clamp(anchor.y, room.y, room.bottom())};
    }
    Rect best = Rect::around(anchor, size);
    double least = 1e18;
    const auto from_middle = [](int n) {
        return n % 2 == 0 ? -0.5 * n : 0.5 * (n + 1);
    }; // the nearest first, so that most need no look
    for (int across = 0; across <= 2 * steps; ++across) {
        for (int down = 0; down <= 2 * steps; ++down) {
            const Point away = Point{from_middle(across), from_middle(down)} * (reach / steps);
            const Rect box = Rect::around(anchor + away, size);
            // Of two equal spots, the one below reads better.
            const double detour =
                (length(away) - away.y * 0.05) / unit + (window.grown(-0.8).contains(box) ? 0 : 5 * forbidden);
            if (const double cost = detour < least ? detour + obstacles.cost(box) : least; cost < least) {
                least = cost;
                best = box;
            }
        }
    }
    obstacles.add({best, 0.3, forbidden, clears});
    return best;
}

std::vector<Points> natural_rings(const Map& map, const std::set<Cell>& cells,
                                  const std::function<double(Cell)>& inset) {
    const double size = map.grid.size;
    std::vector<Points> rings;
    for (const Points& corners : map.grid.outlines(cells)) {
        const std::size_t count = corners.size();
        const auto inwards = [&](std::size_t n) { // for the edge that leaves corner n
            const Point normal = right_of(unit(corners[(n + 1) % count] - corners[n]));
            const Point middle = between(corners[n], corners[(n + 1) % count]);
            return normal * (inset ? inset(map.grid.cell_at(middle - normal * (size / 4))) : 0);
        };
        Points& ring = rings.emplace_back();
        for (std::size_t n = 0; n < count; ++n) {
            const std::size_t last = (n + count - 1) % count;
            const Point next = corners[(n + 1) % count];
            Random random(corners[n] * (1 / size), 1);
            const Point eased = between(corners[n], between(corners[last], next), map.grid.is_hex() ? 0.36 : 0.1);
            ring.push_back(eased + (inwards(last) + inwards(n)) * 0.55 + random.offset(size * 0.022));
            ring.push_back(between(corners[n], next) + inwards(n) + random.offset(size * 0.025));
        }
    }
    return rings;
}

Path natural_shape(const Map& map, const std::set<Cell>& cells, double inset) {
    Path shape;
    for (const Points& ring : natural_rings(map, cells, [&](Cell) { return inset; })) {
        shape.add(rounded_ring(ring));
    }
    return shape;
}

void fill_region(const Map& map, const std::set<Cell>& cells, Colour fill, Colour edge, Picture& picture) {
    const Path shape = natural_shape(map, cells, 0.25 * map.unit);
    if (fill != map.theme.paper) {
        picture.fill(shape, fill, Role::background);
    }
    if (map.theme.outlines) {
        picture.stroke(shape, {edge, 0.24 * map.unit, Cap::round, {0, 0.65 * map.unit}});
    } else {
        picture.stroke(shape, {mix(fill, edge, 0.3), 0.16 * map.unit});
    }
}

} // namespace pb
