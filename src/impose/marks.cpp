#include "impose/marks.h"

#include <array>
#include <map>
#include <set>

namespace pb {
namespace {

constexpr double mark_gap = 1;
constexpr double mark_length = 4;
constexpr double shortest_mark = 0.8;
constexpr double tick_length = 1;

constexpr std::array<Point, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

std::pair<long, long> rounded(Point p) { return {std::lround(p.x * 100), std::lround(p.y * 100)}; }

/// How far one can go from `start` in an axis's `direction` before coming to `rect`.
double free_run(Point start, Point direction, const Rect& rect) {
    const Rect path = Rect::spanning(start, start + direction * 1e4).grown(1e-6);
    if (!path.overlaps(rect)) {
        return 1e4;
    }
    return std::max(0.0, std::min(dot(rect.at(0, 0) - start, direction), dot(rect.at(1, 1) - start, direction)));
}

double room_beside(const Rect& content, Edge edge, const Rect& area) {
    if (edge == Edge::bottom) {
        return area.bottom() - content.bottom();
    }
    if (edge == Edge::top) {
        return content.y - area.y;
    }
    return edge == Edge::left ? content.x - area.x : area.right() - content.right();
}

} // namespace

std::vector<Mark> crop_marks(const std::vector<Rect>& faces, double bleed, const Rect& allowed) {
    std::map<std::pair<long, long>, int> sharing;
    for (const Rect& face : faces) {
        for (const Point corner : corners) {
            ++sharing[rounded(face.at(corner.x, corner.y))];
        }
    }
    const double gap = bleed > 0 ? std::min(mark_gap, bleed / 2) : mark_gap;
    std::vector<Mark> marks;
    std::set<std::pair<std::pair<long, long>, std::pair<long, long>>> seen;
    for (const Rect& face : faces) {
        for (const Point corner : corners) {
            const Point at = face.at(corner.x, corner.y);
            for (const Point direction : {Point{corner.x * 2 - 1, 0}, Point{0, corner.y * 2 - 1}}) {
                const Point start = at + direction * gap;
                if (sharing[rounded(at)] == 4 || !allowed.contains(start) ||
                    !seen.emplace(rounded(at), rounded(direction)).second) {
                    continue;
                }
                const double to_edge =
                    std::max(dot(allowed.at(0, 0) - start, direction), dot(allowed.at(1, 1) - start, direction));
                double run = std::min(mark_length + bleed, to_edge);
                for (const Rect& other : faces) {
                    run = std::min(run, free_run(start, direction, other.grown(gap * 0.99)));
                }
                if (run >= shortest_mark) {
                    marks.push_back({start, start + direction * run});
                }
            }
        }
    }
    return marks;
}

std::vector<Mark> corner_ticks(const std::vector<Rect>& faces) {
    std::vector<Mark> ticks;
    std::set<std::pair<std::pair<long, long>, std::pair<long, long>>> seen;
    for (const Rect& face : faces) {
        for (const Point corner : corners) {
            const Point at = face.at(corner.x, corner.y);
            for (const Point direction : {Point{1 - corner.x * 2, 0}, Point{0, 1 - corner.y * 2}}) {
                if (!seen.emplace(rounded(at), rounded(direction)).second) { // the second face on this cut
                    ticks.push_back({at, at + direction * tick_length});
                }
            }
        }
    }
    return ticks;
}

std::vector<Mark> corner_crosses(const std::vector<Rect>& faces) {
    constexpr double arm = 1.5;
    std::vector<Mark> marks;
    std::set<std::pair<long, long>> seen;
    for (const Rect& face : faces) {
        for (const Point corner : corners) {
            if (const Point at = face.at(corner.x, corner.y); seen.insert(rounded(at)).second) {
                marks.push_back({at - Point{arm, 0}, at + Point{arm, 0}});
                marks.push_back({at - Point{0, arm}, at + Point{0, arm}});
            }
        }
    }
    return marks;
}

std::vector<Mark> full_lines(const std::vector<Rect>& faces, const Rect& allowed) {
    std::vector<Mark> marks;
    std::set<std::pair<long, long>> seen;
    for (const Rect& face : faces) {
        for (const Point at : {face.at(0, 0), face.at(1, 1)}) {
            if (seen.insert(rounded({at.x, -1})).second) {
                marks.push_back({{at.x, allowed.y}, {at.x, allowed.bottom()}});
            }
            if (seen.insert(rounded({-1, at.y})).second) {
                marks.push_back({{allowed.x, at.y}, {allowed.right(), at.y}});
            }
        }
    }
    return marks;
}

std::optional<Band> find_band(const Rect& area, const Rect& content, const std::vector<Edge>& edges, double clearance) {
    constexpr double inset = 5; // of its ends, from the corners of the area
    const double h = band_height;
    for (const Edge edge : edges) {
        const double room = room_beside(content, edge, area);
        if (room + 1e-6 < h + clearance) {
            continue;
        }
        const double in = std::min(3.0, std::max(0.0, room - h - mark_gap - mark_length - 1)) + h / 2;
        const double taken = in + h / 2 + 0.3;
        switch (edge) {
        case Edge::bottom:
            return Band{area.width - 2 * inset,
                        Transform::move({area.x + inset, area.bottom() - in}),
                        {area.x, area.y, area.width, area.height - taken}};
        case Edge::top:
            return Band{area.width - 2 * inset,
                        Transform::move({area.x + inset, area.y + in}),
                        {area.x, area.y + taken, area.width, area.height - taken}};
        case Edge::left:
            return Band{area.height - 2 * inset,
                        Transform::move({area.x + in, area.y + inset}) * Transform::rotate(90),
                        {area.x + taken, area.y, area.width - taken, area.height}};
        case Edge::right:
            return Band{area.height - 2 * inset,
                        Transform::move({area.right() - in, area.bottom() - inset}) * Transform::rotate(-90),
                        {area.x, area.y, area.width - taken, area.height}};
        }
    }
    return std::nullopt;
}

} // namespace pb
