#include "base/curves.h"

#include <algorithm>

namespace pb {
namespace {

Path rounded_ring(const Points& ring) {
    Path path;
    path.move_to(between(ring.back(), ring.front()));
    for (std::size_t n = 0; n < ring.size(); ++n) {
        const Point end = between(ring[n], ring[(n + 1) % ring.size()]);
        path.curve_to(between(path.points.back(), ring[n], 2.0 / 3), between(end, ring[n], 2.0 / 3), end);
    }
    return path.close();
}

} // namespace

Points smoothed(Points line, int rounds) {
    for (; rounds > 0 && line.size() > 2; --rounds) {
        Points cut{line.front()};
        for (std::size_t n = 0; n + 1 < line.size(); ++n) {
            cut.insert(cut.end(), {between(line[n], line[n + 1], 0.25), between(line[n], line[n + 1], 0.75)});
        }
        cut.push_back(line.back());
        line = std::move(cut);
    }
    return line;
}

Points resampled(const Points& line, double step) {
    Points result{line.front()};
    double ahead = step;
    for (std::size_t n = 0; n + 1 < line.size(); ++n) {
        const double span = distance(line[n], line[n + 1]);
        while (ahead <= span) {
            result.push_back(between(line[n], line[n + 1], ahead / span));
            ahead += step;
        }
        ahead -= span;
    }
    if (result.size() > 1 && distance(result.back(), line.back()) < step / 2) {
        result.pop_back();
    }
    result.push_back(line.back());
    return result;
}

double length_of(const Points& line) {
    double sum = 0;
    for (std::size_t n = 1; n < line.size(); ++n) {
        sum += distance(line[n - 1], line[n]);
    }
    return sum;
}

Point direction_at(const Points& line, std::size_t n, std::size_t reach) {
    return unit(line[std::min(n + reach, line.size() - 1)] - line[n - std::min(n, reach)]);
}

Points shifted(const Points& line, double by) {
    Points result;
    for (std::size_t n = 0; n < line.size(); ++n) {
        result.push_back(line[n] + right_of(direction_at(line, n)) * by);
    }
    return result;
}

std::size_t nearest_point(const Points& line, Point to) {
    return static_cast<std::size_t>(std::ranges::min_element(line, {}, [&](Point p) { return dot(p - to, p - to); }) -
                                    line.begin());
}

std::optional<Point> crossing(Point a, Point b, Point c, Point d) {
    const double turn = cross(b - a, d - c);
    if (std::abs(turn) < 1e-12) {
        return std::nullopt;
    }
    const double first = cross(c - a, d - c) / turn;
    const double second = cross(c - a, b - a) / turn;
    return first >= 0 && first <= 1 && second >= 0 && second <= 1 ? std::optional(between(a, b, first)) : std::nullopt;
}

Path rounded_rings(const std::vector<Points>& rings) {
    Path shape;
    for (const Points& ring : rings) {
        shape.add(rounded_ring(ring));
    }
    return shape;
}

Path hatching(const Rect& box, double gap) {
    Path lines;
    for (int n = 0; n * gap < box.width + box.height; ++n) {
        const double reach = n * gap;
        lines.add(segment(box.origin() + Point{std::min(reach, box.width), std::max(0.0, reach - box.width)},
                          box.origin() + Point{std::max(0.0, reach - box.height), std::min(reach, box.height)}));
    }
    return lines;
}

} // namespace pb
