// Where the drawn roads meet the drawn rivers.
#include "layout/board/map.h"

#include "base/curves.h"
#include "rules/battlefield.h"

namespace pb {
namespace {

void add_crossings(const Map& map, const Course& road, const Course& river, std::vector<Crossing>& found) {
    constexpr double nearby = 3;         // map units: two crossings nearer than this are one
    constexpr double abutments = 1.4;    // map units, on both banks together
    constexpr double least_slant = 0.55; // the sine of the angle between the two
    const CrossingType type = crossing_of(*road.line, *river.line);
    if (type == CrossingType::none) {
        return;
    }
    const Rect valley = bounds_of(river.points).grown(map.unit);
    for (std::size_t r = 1; r < road.points.size(); ++r) {
        if (!valley.contains(road.points[r])) {
            continue;
        }
        for (std::size_t w = 1; w < river.points.size(); ++w) {
            if (std::abs(road.points[r].x - river.points[w].x) >= nearby * map.unit) {
                continue;
            }
            const auto at = crossing(road.points[r - 1], road.points[r], river.points[w - 1], river.points[w]);
            if (!at || !map.window.contains(*at) ||
                (!found.empty() && distance(found.back().at, *at) < nearby * map.unit)) {
                continue;
            }
            const Point along = direction_at(road.points, r, 2);
            const double slant = std::max(least_slant, std::abs(cross(along, direction_at(river.points, w))));
            found.push_back({type, *at, along, river.width_at(w) / slant + abutments * map.unit, road.first_width});
        }
    }
}

} // namespace

std::vector<Crossing> find_crossings(const Map& map) {
    std::vector<Crossing> found;
    for (const Course& road : map.courses) {
        for (const Course& river : map.courses) {
            if (road.line->is_way() && river.line->is_water()) {
                add_crossings(map, road, river, found);
            }
        }
    }
    return found;
}

} // namespace pb
