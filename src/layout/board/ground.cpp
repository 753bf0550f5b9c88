// The colour and the pattern of each kind of ground.
#include "layout/board/map.h"

#include "base/random.h"

#include <array>

namespace pb {
namespace {

constexpr std::size_t variants = 6;

/// Puts one of a few drawings, each stored once, on the given share of the cells.
void stamp_cells(const Map& map, const std::set<Cell>& cells, double part, const std::function<Picture(Random)>& draw,
                 Picture& picture) {
    if (map.workshop.draft) {
        return;
    }
    std::array<SharedPicture, variants> stamps;
    for (const Cell cell : cells) {
        Random random(cell.column, cell.row, 4);
        const std::size_t variant = random.below(variants);
        if (random.chance(part)) {
            SharedPicture& stamp = stamps.at(variant);
            stamp = stamp ? stamp : share(draw(Random(static_cast<std::int64_t>(variant), 0, 5)));
            picture.add(Group{stamp, Transform::move(map.grid.centre(cell)), {}, 1, true});
        }
    }
}

Path furrows(const Rect& plot, double gap, Random& random) {
    Path lines;
    for (int n = 0; (n + 0.5) * gap < plot.height; ++n) {
        const double y = plot.y + (n + 0.5) * gap;
        lines.add(segment({plot.x + random.between(0, gap), y}, {plot.right() - random.between(0, gap), y}));
    }
    return lines;
}

/// Faint enough never to be taken for a terrain.
Picture meadow(const Map& map, Random random) {
    const double u = map.unit;
    Path marks;
    for (int n = 0; n < 5; ++n) {
        const Point at = heading(n * 72 + random.spread(30)) * (random.between(2, 7) * u) + Point{0, u};
        for (const double lean : n % 2 == 0 ? std::vector{-0.3, 0.0, 0.3} : std::vector<double>{}) {
            marks.add(segment(at + Point{lean, 0} * u, at + Point{lean * 1.7, lean == 0 ? -0.8 : -0.55} * u));
        }
        const Point speck = at + random.offset(1.6 * u);
        marks.add(segment(speck, speck + Point{0.12 * u, 0}))
            .add(segment(speck + Point{0.6 * u, 0}, speck + Point{0.72 * u, 0}));
    }
    Picture picture;
    picture.stroke(std::move(marks), {mix(map.theme.paper, mix(map.theme.furrow, map.theme.crown_edge, 0.35), 0.45),
                                      0.12 * u, Cap::round});
    return picture;
}

/// Strips of ploughland, each with its furrows.
Picture farmland(const Map& map, Random random) {
    const Theme& theme = map.theme;
    const double reach = map.grid.size * 0.72;
    Picture strips;
    for (int n = 0; n < 12; ++n) {
        const int row = n / 2;
        const double split_at = Random(row, std::lround(reach), 6).spread(reach * 0.4);
        const Rect plot = Rect::spanning({n % 2 == 0 ? -reach : reach, reach * (row / 3.0 - 1)},
                                         {split_at, reach * ((row + 1) / 3.0 - 1)})
                              .grown(-0.25 * map.unit);
        if (!theme.outlines) {
            strips.fill(rectangle(plot),
                        mix(theme.field, n % 3 == 0 ? theme.crown : theme.furrow, random.between(0.05, 0.32)));
        }
        const std::vector<double> dash =
            random.chance(0.35) ? std::vector{0.4 * map.unit, 0.4 * map.unit} : std::vector<double>{};
        strips.stroke(furrows(plot, (theme.outlines ? 1.3 : 0.8) * map.unit, random),
                      {theme.furrow, 0.12 * map.unit, Cap::butt, dash});
    }
    Picture turned;
    turned.place(std::move(strips), Transform::rotate(random.between(15, 165)));
    Points edge;
    for (int k = 0; k < map.grid.sides(); ++k) {
        edge.push_back((map.grid.corner({}, k) - map.grid.centre({})) * random.between(0.84, 0.93));
    }
    Picture picture;
    picture.add(Group{share(std::move(turned)), {}, polygon(edge)});
    return picture;
}

/// The part of an endless pattern that lies in `box`.
Path pattern_in(const Rect& box, Pattern pattern, double gap) {
    Path lines;
    const auto index = [&](double mm) { return static_cast<int>(std::floor(mm / gap)); };
    for (int row = index(box.y); row <= index(box.bottom()); ++row) {
        for (int column = index(box.x); column <= index(box.right()); ++column) {
            const Rect tile{column * gap, row * gap, gap, gap};
            if (pattern == Pattern::dots) {
                const Point at = tile.at(row % 2 == 0 ? 0.25 : 0.75, 0.5);
                lines.add(segment(at, at + Point{0.01, 0}));
            } else if (pattern == Pattern::waves) {
                lines.move_to(tile.at(0, 0.5)).curve_to(tile.at(0.4, 0), tile.at(0.6, 1), tile.at(1, 0.5));
            } else {
                lines.add(pattern == Pattern::lines ? segment(tile.at(0, 0.5), tile.at(1, 0.5))
                                                    : segment(tile.at(0, 1), tile.at(1, 0)));
                lines.add(pattern == Pattern::cross ? segment(tile.at(0, 0), tile.at(1, 1)) : Path{});
            }
        }
    }
    return lines;
}

void draw_own_terrain(const Map& map, const Terrain& terrain, const std::set<Cell>& cells, Picture& picture) {
    const Theme& theme = map.theme;
    const std::optional<Colour>& fill = terrain.fill;
    const Colour pen = theme.is_line() ? black : terrain.colour.value_or(dark(fill.value_or(theme.grid)));
    Pattern pattern = terrain.pattern;
    if (pattern == Pattern::none && fill && theme.is_line() && !terrain.symbol && !terrain.look) {
        // A colour alone would not print.
        constexpr std::array patterns{Pattern::dots, Pattern::hatch, Pattern::lines, Pattern::cross, Pattern::waves};
        pattern =
            patterns.at(static_cast<std::size_t>(&terrain - map.workshop.game().terrains.data()) % patterns.size());
    }
    if (fill || pattern != Pattern::none) {
        const Colour ground = theme.is_line() ? white : fill.value_or(theme.paper);
        fill_region(map, cells, map.board.ink == Ink::low ? mix(ground, white, 0.7) : ground, pen, picture);
    }
    if (pattern == Pattern::none) {
        return;
    }
    const double gap = (pattern == Pattern::waves ? 2.6 : 1.9) * map.unit;
    Picture lines;
    for (const Cell cell : cells) {
        Picture own;
        own.stroke(pattern_in(map.grid.box(cell), pattern, gap),
                   {pen, (pattern == Pattern::dots ? 0.45 : 0.14) * map.unit, Cap::round});
        lines.add(Group{share(std::move(own)), {}, polygon(map.grid.corners(cell))});
    }
    picture.add(Group{share(std::move(lines)), {}, natural_shape(map, cells, 0.25 * map.unit)});
}

} // namespace

Picture draw_ground(const Map& map) {
    const Theme& theme = map.theme;
    Picture picture;
    if (const auto open = map.terrains.find(std::string(open_ground)); theme.texture && open != map.terrains.end()) {
        stamp_cells(
            map, open->second, 0.55, [&](Random random) { return meadow(map, random); }, picture);
    }
    std::set<Cell> high;
    for (const auto& entry : map.levels) {
        high.insert(entry.first);
    }
    if (theme.hill != theme.paper) {
        picture.fill(natural_shape(map, high, 0.2 * map.unit), theme.hill, Role::background);
    }
    fill_region(map, map.drawn_as(TerrainLook::field), theme.field, theme.furrow, picture);
    fill_region(map, map.drawn_as(TerrainLook::marsh), theme.marsh, theme.bank, picture);
    fill_region(map, map.drawn_as(TerrainLook::wood), theme.wood, theme.crown_edge, picture);
    std::set<Cell> wooded_hills = map.drawn_as(TerrainLook::wood);
    std::erase_if(wooded_hills, [&](Cell cell) { return map.level(cell) == 0; });
    if (theme.hill != theme.paper) {
        picture.fill(natural_shape(map, wooded_hills, 0.2 * map.unit), mix(theme.hill, theme.wood, 0.25),
                     Role::background);
    }
    std::set<Cell> built = map.drawn_as(TerrainLook::village);
    built.merge(map.drawn_as(TerrainLook::town));
    fill_region(map, built, theme.village, theme.roof, picture);
    for (const Terrain& terrain : map.workshop.game().terrains) {
        if (const auto cells = map.terrains.find(terrain.name); cells != map.terrains.end()) {
            draw_own_terrain(map, terrain, cells->second, picture);
        }
    }
    stamp_cells(
        map, map.drawn_as(TerrainLook::field), 1, [&](Random random) { return farmland(map, random); }, picture);
    return picture;
}

} // namespace pb
