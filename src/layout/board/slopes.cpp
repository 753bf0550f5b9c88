// Hills: a ring of hachures or contours for each level.
#include "layout/board/map.h"

#include "base/curves.h"
#include "base/random.h"

#include <utility>

namespace pb {
namespace {

constexpr double slope_depth = 0.2; // of a cell

/// A higher level keeps inside the slopes of those under it.
std::vector<Points> level_rings(const Map& map, int level, double further = 0) {
    std::set<Cell> cells;
    for (const auto& [cell, height] : map.levels) {
        if (height >= level) {
            cells.insert(cell);
        }
    }
    return natural_rings(map, cells, [&](Cell outside) {
        return map.grid.size * (0.012 + further + std::min(0.26, 0.17 * (level - 1 - map.level(outside))));
    });
}

Path shape_of(const std::vector<Points>& rings) {
    Path shape;
    for (const Points& ring : rings) {
        shape.add(rounded_ring(ring));
    }
    return shape;
}

/// Strokes that are thick at the crest and thin at the foot, and heavier on the side away from a north-west light.
void add_hachures(const Map& map, Point from, Point bend, Point to, double depth, Path& strokes) {
    const double u = map.unit;
    Random random(bend * (1 / map.grid.size), 3);
    const double turn = cross(unit(bend - from), unit(to - bend)); // strokes crowd on the inside of a bend
    const double crest = distance(from, to) - turn * depth * 0.6;
    const int count = std::max(1, static_cast<int>(std::lround(crest / (0.56 * u))));
    for (int n = 0; n < count; ++n) {
        const double t = (n + 0.5) / count;
        const Point foot = between(between(from, bend, t), between(bend, to, t), t);
        const Point along = unit(between(bend - from, to - bend, t));
        const Point uphill = right_of(unit(along + unit(to - from)));
        const double weight = (0.145 + 0.06 * dot(uphill, heading(225))) * u;
        const Point top = foot + uphill * (depth * random.between(0.95, 1.03));
        const Point tip = foot + uphill * (depth * (n % 2 == 0 ? random.between(0, 0.1) : random.between(0.25, 0.42)));
        if (map.obstacles.is_clear(between(top, tip, 0.3), 0.45 * u) &&
            map.obstacles.is_clear(between(top, tip, 0.8), 0.2 * u)) {
            strokes.add(polygon({top - along * weight, top + along * weight, tip}));
        }
    }
}

} // namespace

Picture draw_slopes(const Map& map) {
    if (map.workshop.draft) {
        return {};
    }
    const Theme& theme = map.theme;
    Picture picture;
    for (int level = 1;; ++level) {
        const std::vector<Points> rings = level_rings(map, level);
        if (rings.empty()) {
            return picture;
        }
        const double depth = level == 1 ? slope_depth : slope_depth * 0.68;
        if (level > 1 && !theme.outlines) {
            picture.fill(shape_of(rings), theme.slope.faded(0.16), Role::background);
        }
        for (int n = 0; !theme.hachures && n < 3; ++n) {
            picture.stroke(shape_of(level_rings(map, level, n * depth * 0.36)),
                           {theme.slope, (n == 0 ? 0.3 : 0.15) * map.unit});
        }
        for (std::size_t r = 0; theme.hachures && r < rings.size(); ++r) {
            const Points& ring = rings[r];
            Path strokes;
            for (std::size_t n = 0; n < ring.size(); ++n) {
                add_hachures(map, between(ring[(n + ring.size() - 1) % ring.size()], ring[n]), ring[n],
                             between(ring[n], ring[(n + 1) % ring.size()]), depth * map.grid.size, strokes);
                if (n % 12 == 11 || n + 1 == ring.size()) { // in short lengths, so that a page takes only its own
                    picture.fill(std::exchange(strokes, {}), theme.slope, Role::line);
                }
            }
        }
    }
}

} // namespace pb
