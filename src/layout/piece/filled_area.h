#pragma once

#include "base/path.h"

namespace pb {

/// What a path fills, flattened once to be asked about many points.
class FilledArea {
public:
    explicit FilledArea(const Path& path, bool even_odd = false) : rings_(path.flattened()), even_odd_(even_odd) {}

    [[nodiscard]] bool contains(Point point) const {
        const auto holds = [&](const Points& ring) { return ring_contains(ring, point); };
        const auto round_it = std::ranges::count_if(rings_, holds);
        if (even_odd_ || round_it < 2) {
            return round_it % 2 == 1;
        }
        const auto clockwise =
            std::ranges::count_if(rings_, [&](const Points& ring) { return holds(ring) && signed_area(ring) > 0; });
        return 2 * clockwise != round_it;
    }

private:
    std::vector<Points> rings_;
    bool even_odd_;
};

} // namespace pb
