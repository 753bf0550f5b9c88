// The edges of woods, lakes and other regions of cells.
#include "layout/board/map.h"

#include "base/curves.h"
#include "base/random.h"
#include "layout/board/seeds.h"

namespace pb {

std::vector<Points> natural_rings(const Map& map, const std::set<Cell>& cells,
                                  const std::function<double(Cell)>& inset) {
    constexpr double corner_jitter = 0.022; // cells
    constexpr double side_jitter = 0.025;   // cells
    constexpr double mitre = 0.55;          // a corner's share of the insets of its two sides
    constexpr double hex_easing = 0.36;     // of the way from a corner to between its neighbours
    constexpr double square_easing = 0.1;
    const double easing = map.grid.is_hex() ? hex_easing : square_easing;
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
            Random random(corners[n] * (1 / size), seed_for::region_edge);
            const Point eased = between(corners[n], between(corners[last], next), easing);
            ring.push_back(eased + (inwards(last) + inwards(n)) * mitre + random.offset(size * corner_jitter));
            ring.push_back(between(corners[n], next) + inwards(n) + random.offset(size * side_jitter));
        }
    }
    return rings;
}

Path natural_shape(const Map& map, const std::set<Cell>& cells, double inset) {
    return rounded_rings(natural_rings(map, cells, [&](Cell) { return inset; }));
}

void fill_region(const Map& map, const std::set<Cell>& cells, Colour fill, Colour edge, Picture& picture) {
    constexpr double dot_width = 0.24;  // map units
    constexpr double dot_pitch = 0.65;  // map units
    constexpr double line_width = 0.16; // map units
    constexpr double line_tint = 0.3;
    const Path shape = natural_shape(map, cells, region_inset * map.unit);
    if (fill != map.theme.paper) {
        picture.fill(shape, fill, Role::background);
    }
    if (map.theme.outlines) {
        picture.stroke(shape, {edge, dot_width * map.unit, Cap::round, {0, dot_pitch * map.unit}});
    } else {
        picture.stroke(shape, {mix(fill, edge, line_tint), line_width * map.unit});
    }
}

} // namespace pb
