// Hills: a ring of hachures or contours for each level.
#include "layout/board/map.h"

#include "base/curves.h"
#include "base/random.h"
#include "layout/board/seeds.h"

#include <utility>

namespace pb {
namespace {

/// A higher level keeps inside the slopes of those under it.
std::vector<Points> level_rings(const Map& map, int level, double further = 0) {
    constexpr double least_inset = 0.012; // cells, as are the others and `further`
    constexpr double inset_per_level = 0.17;
    constexpr double most_for_levels = 0.26;
    std::set<Cell> cells;
    for (const auto& [cell, height] : map.levels) {
        if (height >= level) {
            cells.insert(cell);
        }
    }
    return natural_rings(map, cells, [&](Cell outside) {
        const int levels_between = level - 1 - map.level(outside);
        return map.grid.size * (least_inset + further + std::min(most_for_levels, inset_per_level * levels_between));
    });
}

/// Where an end of a hachure may lie, as shares of the way up its slope.
struct SlopeShare {
    double least;
    double most;

    double pick(Random& random) const { return random.between(least, most); }
};

bool has_room_for_hachure(const Map& map, Point top, Point tip) {
    constexpr double thick_part = 0.3; // of the way down it
    constexpr double thin_part = 0.8;
    constexpr double thick_clearance = 0.45; // map units
    constexpr double thin_clearance = 0.2;
    return map.obstacles.is_clear(between(top, tip, thick_part), thick_clearance * map.unit) &&
           map.obstacles.is_clear(between(top, tip, thin_part), thin_clearance * map.unit);
}

/// Strokes that are thick at the crest and thin at the foot, and heavier on the side away from the light.
void add_hachures(const Map& map, Point from, Point bend, Point to, double depth, Path& strokes) {
    constexpr double pitch = 0.56;       // map units
    constexpr double half_width = 0.145; // map units
    constexpr double shading = 0.06;     // map units, more or less
    constexpr double crowding = 0.6;     // depths, by which a right angle shortens the crest
    constexpr SlopeShare tops{0.95, 1.03};
    constexpr SlopeShare long_tips{0, 0.1};
    constexpr SlopeShare short_tips{0.25, 0.42};
    const double u = map.unit;
    Random random(bend * (1 / map.grid.size), seed_for::hachures);
    const double turn = cross(unit(bend - from), unit(to - bend)); // strokes crowd on the inside of a bend
    const double crest = distance(from, to) - turn * depth * crowding;
    const int count = std::max(1, static_cast<int>(std::lround(crest / (pitch * u))));
    for (int n = 0; n < count; ++n) {
        const double t = (n + 0.5) / count;
        const Point foot = between(between(from, bend, t), between(bend, to, t), t);
        const Point along = unit(between(bend - from, to - bend, t));
        const Point uphill = right_of(unit(along + unit(to - from)));
        const double weight = (half_width + shading * dot(uphill, heading(towards_light))) * u;
        const SlopeShare tips = n % 2 == 0 ? long_tips : short_tips;
        const Point top = foot + uphill * (depth * tops.pick(random));
        const Point tip = foot + uphill * (depth * tips.pick(random));
        if (has_room_for_hachure(map, top, tip)) {
            strokes.add(polygon({top - along * weight, top + along * weight, tip}));
        }
    }
}

/// In short lengths, so that a page takes only its own. `depth` is in cells.
void draw_hachures(const Map& map, const std::vector<Points>& rings, double depth, Picture& picture) {
    constexpr std::size_t bends_per_length = 12;
    for (const Points& ring : rings) {
        Path strokes;
        for (std::size_t n = 0; n < ring.size(); ++n) {
            add_hachures(map, between(ring[(n + ring.size() - 1) % ring.size()], ring[n]), ring[n],
                         between(ring[n], ring[(n + 1) % ring.size()]), depth * map.grid.size, strokes);
            if ((n + 1) % bends_per_length == 0 || n + 1 == ring.size()) {
                picture.fill(std::exchange(strokes, {}), map.theme.slope, Role::line);
            }
        }
    }
}

/// `depth` is in cells.
void draw_contours(const Map& map, int level, double depth, Picture& picture) {
    constexpr int contours = 3;
    constexpr double gap = 0.36;         // depths
    constexpr double outer_width = 0.3;  // map units
    constexpr double inner_width = 0.15; // map units
    for (int n = 0; n < contours; ++n) {
        picture.stroke(rounded_rings(level_rings(map, level, n * depth * gap)),
                       {map.theme.slope, (n == 0 ? outer_width : inner_width) * map.unit});
    }
}

} // namespace

Picture draw_slopes(const Map& map) {
    if (map.workshop.draft) {
        return {};
    }
    constexpr double first_depth = 0.2; // cells
    constexpr double higher_depth = first_depth * 0.68;
    constexpr double higher_opacity = 0.16;
    const Theme& theme = map.theme;
    Picture picture;
    for (int level = 1;; ++level) {
        const std::vector<Points> rings = level_rings(map, level);
        if (rings.empty()) {
            return picture;
        }
        const double depth = level == 1 ? first_depth : higher_depth;
        if (level > 1 && !theme.outlines) {
            picture.fill(rounded_rings(rings), theme.slope.faded(higher_opacity), Role::background);
        }
        if (theme.hachures) {
            draw_hachures(map, rings, depth, picture);
        } else {
            draw_contours(map, level, depth, picture);
        }
    }
}

} // namespace pb
