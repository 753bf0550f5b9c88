#include "base/path.h"

#include <algorithm>

namespace pb {
namespace {

std::size_t point_count(Path::Verb verb) {
    if (verb == Path::Verb::close) {
        return 0;
    }
    return verb == Path::Verb::curve ? 3 : 1;
}

Point on_curve(Point a, Point b, Point c, Point d, double t) {
    const Point middle = between(b, c, t);
    return between(between(between(a, b, t), middle, t), between(middle, between(c, d, t), t), t);
}

} // namespace

Path& Path::move_to(Point to) {
    verbs.push_back(Verb::move);
    points.push_back(to);
    return *this;
}

Path& Path::line_to(Point to) {
    verbs.push_back(empty() || verbs.back() == Verb::close ? Verb::move : Verb::line);
    points.push_back(to);
    return *this;
}

Path& Path::curve_to(Point leave, Point arrive, Point to) {
    verbs.push_back(Verb::curve);
    points.insert(points.end(), {leave, arrive, to});
    return *this;
}

Path& Path::arc(Point centre, double radius, double from_degrees, double to_degrees) {
    const int parts = std::max(1, static_cast<int>(std::ceil(std::abs(to_degrees - from_degrees) / 90 - 1e-9)));
    const double sweep = (to_degrees - from_degrees) / parts;
    const double handle = radius * 4 / 3 * std::tan(radians(sweep) / 4);
    line_to(centre + heading(from_degrees) * radius);
    for (int part = 0; part < parts; ++part) {
        const Point from = heading(from_degrees + sweep * part);
        const Point to = heading(from_degrees + sweep * (part + 1));
        curve_to(centre + from * radius + right_of(from) * handle, centre + to * radius - right_of(to) * handle,
                 centre + to * radius);
    }
    return *this;
}

Path& Path::close() {
    if (!empty()) {
        verbs.push_back(Verb::close);
    }
    return *this;
}

Path& Path::add(const Path& other) {
    verbs.insert(verbs.end(), other.verbs.begin(), other.verbs.end());
    points.insert(points.end(), other.points.begin(), other.points.end());
    return *this;
}

Rect Path::bounds() const { return bounds_of(points); }

Path Path::transformed(const Transform& by) const {
    Path result = *this;
    for (Point& p : result.points) {
        p = by(p);
    }
    return result;
}

std::vector<Points> Path::flattened() const {
    constexpr int steps = 6;
    std::vector<Points> rings;
    std::size_t at = 0;
    for (const Verb verb : verbs) {
        if (verb == Verb::move) {
            rings.push_back({points[at]});
        } else if (verb == Verb::line) {
            rings.back().push_back(points[at]);
        } else if (verb == Verb::curve) {
            for (int step = 1; step <= steps; ++step) {
                rings.back().push_back(
                    on_curve(points[at - 1], points[at], points[at + 1], points[at + 2], 1.0 * step / steps));
            }
        }
        at += point_count(verb);
    }
    return rings;
}

void Path::for_each_part(const std::function<void(const Path&)>& visit) const {
    Path part;
    const Point* next = points.data();
    for (const Verb verb : verbs) {
        if (verb == Verb::move && !part.empty()) {
            visit(part);
            part.verbs.clear();
            part.points.clear();
        }
        part.verbs.push_back(verb);
        for (std::size_t n = point_count(verb); n > 0; --n) {
            part.points.push_back(*next++);
        }
    }
    if (!part.empty()) {
        visit(part);
    }
}

Path Path::near(const Rect& window) const {
    Path kept;
    for_each_part([&](const Path& part) {
        if (part.bounds().grown(1e-6).overlaps(window)) {
            kept.add(part);
        }
    });
    return kept;
}

bool Path::contains(Point p) const {
    return std::ranges::count_if(flattened(), [&](const Points& ring) { return ring_contains(ring, p); }) % 2 == 1;
}

double Path::area() const {
    double sum = 0;
    for (const Points& ring : flattened()) {
        sum += signed_area(ring);
    }
    return std::abs(sum);
}

Path segment(Point from, Point to) { return polyline({from, to}); }

Path polyline(const Points& corners) {
    Path path;
    for (const Point corner : corners) {
        path.line_to(corner);
    }
    return path;
}

Path polygon(const Points& corners) { return polyline(corners).close(); }

Path rectangle(const Rect& box, double radius) {
    radius = std::min(radius, box.size().shorter() / 2);
    if (radius <= 0) {
        return polygon({box.at(0, 0), box.at(1, 0), box.at(1, 1), box.at(0, 1)});
    }
    const Rect centres = box.grown(-radius);
    return Path()
        .arc(centres.at(1, 0), radius, -90, 0)
        .arc(centres.at(1, 1), radius, 0, 90)
        .arc(centres.at(0, 1), radius, 90, 180)
        .arc(centres.at(0, 0), radius, 180, 270)
        .close();
}

Path circle(Point centre, double radius) { return Path().arc(centre, radius, 0, 360).close(); }

Path ellipse(const Rect& box) { return circle({}, 1).transformed(Transform::mapping({-1, -1, 2, 2}, box)); }

Path hexagon(const Rect& box) {
    if (box.width >= box.height) {
        return polygon(
            {box.at(0, 0.5), box.at(0.25, 0), box.at(0.75, 0), box.at(1, 0.5), box.at(0.75, 1), box.at(0.25, 1)});
    }
    return polygon(
        {box.at(0.5, 0), box.at(1, 0.25), box.at(1, 0.75), box.at(0.5, 1), box.at(0, 0.75), box.at(0, 0.25)});
}

Points regular_corners(const Rect& box, int sides, double inner) {
    const int count = inner < 1 ? sides * 2 : sides;
    Points corners;
    for (int n = 0; n < count; ++n) {
        const Point towards = heading(360.0 * n / count - 90) * (inner < 1 && n % 2 == 1 ? inner / 2 : 0.5);
        corners.push_back(box.at(0.5 + towards.x, 0.5 + towards.y));
    }
    return corners;
}

Rect bounds_of(const Points& corners) {
    if (corners.empty()) {
        return {};
    }
    Point low = corners.front();
    Point high = low;
    for (const Point p : corners) {
        low = {std::min(low.x, p.x), std::min(low.y, p.y)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y)};
    }
    return Rect::spanning(low, high);
}

double signed_area(const Points& ring) {
    double twice = 0;
    for (std::size_t n = 0; n < ring.size(); ++n) {
        twice += cross(ring[n], ring[(n + 1) % ring.size()]);
    }
    return twice / 2;
}

bool ring_contains(const Points& ring, Point p) {
    bool inside = false;
    for (std::size_t n = 0; n < ring.size(); ++n) {
        const Point a = ring[n];
        const Point b = ring[(n + 1) % ring.size()];
        if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y)) {
            inside = !inside;
        }
    }
    return inside;
}

} // namespace pb
