// The colour and the texture of each kind of ground.
#include "layout/board/map.h"

#include "base/random.h"
#include "layout/board/seeds.h"

#include <array>

namespace pb {
namespace {

/// Puts one of a few drawings, each stored once, on the given share of the cells.
void stamp_cells(const Map& map, const std::set<Cell>& cells, double part, const std::function<Picture(Random)>& draw,
                 Picture& picture) {
    if (map.workshop.draft) {
        return;
    }
    constexpr std::size_t variants = 6;
    std::array<SharedPicture, variants> stamps;
    for (const Cell cell : cells) {
        Random random(cell.column, cell.row, seed_for::choice_of_stamp);
        const std::size_t variant = random.below(variants);
        if (random.chance(part)) {
            SharedPicture& stamp = stamps.at(variant);
            if (!stamp) {
                stamp = share(draw(Random(static_cast<std::int64_t>(variant), 0, seed_for::stamp)));
            }
            picture.add(Group{stamp, Transform::move(map.grid.centre(cell)), {}, 1, true});
        }
    }
}

Path furrows(const Rect& plot, double gap, Random& random) {
    Path lines;
    for (int n = 0; (n + 0.5) * gap < plot.height; ++n) {
        const double y = plot.y + (n + 0.5) * gap;
        const double right = plot.right() - random.between(0, gap);
        const double left = plot.x + random.between(0, gap);
        lines.add(segment({left, y}, {right, y}));
    }
    return lines;
}

Path grass_tuft(Point at, double u) {
    Path blades;
    for (const double lean : {-0.3, 0.0, 0.3}) {
        blades.add(segment(at + Point{lean, 0} * u, at + Point{lean * 1.7, lean == 0 ? -0.8 : -0.55} * u));
    }
    return blades;
}

Path two_specks(Point at, double u) {
    return segment(at, at + Point{0.12 * u, 0}).add(segment(at + Point{0.6 * u, 0}, at + Point{0.72 * u, 0}));
}

/// Faint enough never to be taken for a terrain.
Picture meadow(const Map& map, Random random) {
    constexpr int spots = 5;
    constexpr double stray_degrees = 30;
    constexpr double nearest = 2; // map units, as are the next three
    constexpr double furthest = 7;
    constexpr double speck_stray = 1.6;
    constexpr double line_width = 0.12;
    constexpr double green_tint = 0.35;
    constexpr double strength = 0.45;
    const double u = map.unit;
    Path marks;
    for (int n = 0; n < spots; ++n) {
        const double from_centre = random.between(nearest, furthest) * u;
        const double degrees = n * 360.0 / spots + random.spread(stray_degrees);
        const Point at = heading(degrees) * from_centre + Point{0, u};
        if (n % 2 == 0) {
            marks.add(grass_tuft(at, u));
        }
        marks.add(two_specks(at + random.offset(speck_stray * u), u));
    }
    const Colour grass = mix(map.theme.furrow, map.theme.crown_edge, green_tint);
    Picture picture;
    picture.stroke(std::move(marks), {mix(map.theme.paper, grass, strength), line_width * u, Cap::round});
    return picture;
}

void draw_plot(const Map& map, const Rect& plot, Colour crop, Random& random, Picture& picture) {
    constexpr double least_tint = 0.05;
    constexpr double most_tint = 0.32;
    constexpr double dashed_share = 0.35;
    constexpr double dash = 0.4; // map units, as are the rest
    constexpr double furrow_width = 0.12;
    constexpr double usual_gap = 0.8;
    constexpr double outlined_gap = 1.3;
    const Theme& theme = map.theme;
    if (!theme.outlines) {
        picture.fill(rectangle(plot), mix(theme.field, crop, random.between(least_tint, most_tint)));
    }
    Stroke pen{theme.furrow, furrow_width * map.unit};
    if (random.chance(dashed_share)) {
        pen.dash = {dash * map.unit, dash * map.unit};
    }
    picture.stroke(furrows(plot, (theme.outlines ? outlined_gap : usual_gap) * map.unit, random), pen);
}

/// Strips of ploughland, two to a row, in a square that covers the cell however it is turned.
Picture field_strips(const Map& map, Random& random) {
    constexpr int rows = 6;
    constexpr double half_square = 0.72; // cells
    constexpr double split_stray = 0.4;  // of half the square
    constexpr double baulk = 0.25;       // map units
    const double reach = map.grid.size * half_square;
    const auto top_of = [&](int row) { return reach * (row / (rows / 2.0) - 1); };
    Picture strips;
    for (int n = 0; n < 2 * rows; ++n) {
        const int row = n / 2;
        const double split_at = Random(row, std::lround(reach), seed_for::field_boundary).spread(reach * split_stray);
        const Rect plot = Rect::spanning({n % 2 == 0 ? -reach : reach, top_of(row)}, {split_at, top_of(row + 1)});
        draw_plot(map, plot.grown(-baulk * map.unit), n % 3 == 0 ? map.theme.crown : map.theme.furrow, random, strips);
    }
    return strips;
}

Picture farmland(const Map& map, Random random) {
    constexpr double least_slant = 15;   // degrees
    constexpr double least_reach = 0.84; // of the way to a corner
    constexpr double most_reach = 0.93;
    Picture strips = field_strips(map, random);
    Picture turned;
    turned.place(std::move(strips), Transform::rotate(random.between(least_slant, 180 - least_slant)));
    Points edge;
    for (int k = 0; k < map.grid.sides(); ++k) {
        edge.push_back((map.grid.corner({}, k) - map.grid.centre({})) * random.between(least_reach, most_reach));
    }
    Picture picture;
    picture.add(Group{share(std::move(turned)), {}, polygon(edge)});
    return picture;
}

void fill_hills(const Map& map, const std::set<Cell>& cells, Colour colour, Picture& picture) {
    constexpr double inset = 0.2; // map units
    if (map.theme.hill != map.theme.paper) {
        picture.fill(natural_shape(map, cells, inset * map.unit), colour, Role::background);
    }
}

} // namespace

Picture draw_ground(const Map& map) {
    constexpr double meadow_share = 0.55; // of the open cells
    constexpr double wooded_hill_tint = 0.25;
    const Theme& theme = map.theme;
    Picture picture;
    if (const auto open = map.terrains.find(std::string(open_ground)); theme.texture && open != map.terrains.end()) {
        stamp_cells(
            map, open->second, meadow_share, [&](Random random) { return meadow(map, random); }, picture);
    }
    std::set<Cell> high;
    for (const auto& entry : map.levels) {
        high.insert(entry.first);
    }
    fill_hills(map, high, theme.hill, picture);
    fill_region(map, map.drawn_as(TerrainLook::field), theme.field, theme.furrow, picture);
    fill_region(map, map.drawn_as(TerrainLook::marsh), theme.marsh, theme.bank, picture);
    fill_region(map, map.drawn_as(TerrainLook::wood), theme.wood, theme.crown_edge, picture);
    std::set<Cell> wooded_hills = map.drawn_as(TerrainLook::wood);
    std::erase_if(wooded_hills, [&](Cell cell) { return map.level(cell) == 0; });
    fill_hills(map, wooded_hills, mix(theme.hill, theme.wood, wooded_hill_tint), picture);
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
