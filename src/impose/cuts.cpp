#include "impose/cuts.h"

#include "base/printing.h"

#include <array>
#include <map>

namespace pb {
namespace {

constexpr double same_spot = 0.01;

struct CutEdge {
    std::array<Point, 4> points; ///< a line has its ends twice
    bool curved = false;
    bool shared = false;
    bool taken = false;

    [[nodiscard]] Point from() const { return points.front(); }
    [[nodiscard]] Point to() const { return points.back(); }
};

bool meet(Point a, Point b) { return distance(a, b) < same_spot; }

std::vector<CutEdge> edges_of(const Path& path) {
    std::vector<CutEdge> edges;
    Point start;
    Point pen;
    const Point* next = path.points.data();
    for (const Path::Verb verb : path.verbs) {
        if (verb == Path::Verb::move) {
            start = pen = *next++;
        } else if (verb == Path::Verb::curve) {
            edges.push_back({{pen, next[0], next[1], next[2]}, true});
            pen = next[2];
            next += 3;
        } else if (const Point to = verb == Path::Verb::close ? start : *next++; !meet(pen, to)) {
            edges.push_back({{pen, pen, to, to}});
            pen = to;
        }
    }
    return edges;
}

class CutEdges {
public:
    explicit CutEdges(const Path& outlines) : edges_(edges_of(outlines)) {
        for (std::size_t n = 0; n < edges_.size(); ++n) {
            ends_.emplace(edges_[n].from().x, n);
            ends_.emplace(edges_[n].to().x, n);
        }
        for (CutEdge& edge : edges_) {
            const auto is_twin = [&](const CutEdge& other, Point far) {
                return &other != &edge && !other.curved && meet(far, edge.to());
            };
            if (CutEdge* twin = edge.curved || edge.taken ? nullptr : find(edge.from(), is_twin)) {
                edge.shared = twin->taken = true;
            }
        }
    }

    Path take() {
        Path path;
        for (CutEdge& edge : edges_) {
            if (edge.shared && !edge.taken) {
                edge.taken = true;
                const Point along = unit(edge.to() - edge.from());
                path.move_to(run_on(edge.from(), along * -1)).line_to(run_on(edge.to(), along));
            }
        }
        for (CutEdge& edge : edges_) {
            if (!edge.taken) {
                add_loop(edge, path);
            }
        }
        return path;
    }

private:
    /// The first edge that is not taken, ends `at` that spot and passes the test, which is also given its other end.
    template <class Test> CutEdge* find(Point at, const Test& test) {
        CutEdge* first = nullptr;
        for (auto end = ends_.lower_bound(at.x - same_spot); end != ends_.end() && end->first < at.x + same_spot;
             ++end) {
            CutEdge& edge = edges_[end->second];
            const bool leaves = meet(edge.from(), at);
            if (!edge.taken && (leaves || meet(edge.to(), at)) && test(edge, leaves ? edge.to() : edge.from()) &&
                (first == nullptr || &edge < first)) {
                first = &edge;
            }
        }
        return first;
    }

    /// The end of the shared edges that carry straight on from there.
    Point run_on(Point at, Point along) {
        const auto carries_on = [&](const CutEdge& edge, Point far) {
            return edge.shared && meet(far, at + along * distance(at, far));
        };
        while (CutEdge* edge = find(at, carries_on)) {
            edge->taken = true;
            at = meet(edge->from(), at) ? edge->to() : edge->from();
        }
        return at;
    }

    void add_loop(CutEdge& first, Path& path) {
        const Point start = first.from();
        Point pen = start;
        path.move_to(start);
        for (CutEdge* edge = &first; edge != nullptr; edge = find(pen, [](const CutEdge&, Point) { return true; })) {
            edge->taken = true;
            if (!meet(edge->from(), pen)) {
                std::ranges::reverse(edge->points);
            }
            pen = edge->to();
            edge->curved ? path.curve_to(edge->points[1], edge->points[2], pen) : path.line_to(pen);
            if (meet(pen, start)) {
                path.close();
                return;
            }
        }
    }

    std::vector<CutEdge> edges_;
    std::multimap<double, std::size_t> ends_; ///< by how far across they lie
};

} // namespace

Path cut_once(const Path& outlines) { return CutEdges(outlines).take(); }

Path registration_marks(Size page) {
    constexpr double square = 5;
    constexpr double arm = 20;
    constexpr double thickness = 0.5;
    const Rect frame = Rect::of(page).grown(-registration_inset);
    Path marks = rectangle({frame.x, frame.y, square, square});
    for (const double way : {1.0, -1.0}) { // at the bottom left, and at the top right
        const Point corner = way > 0 ? frame.at(0, 1) : frame.at(1, 0);
        Points angle{{0, 0}, {arm, 0}, {arm, -thickness}, {thickness, -thickness}, {thickness, -arm}, {0, -arm}};
        std::ranges::transform(angle, angle.begin(), [&](Point at) { return corner + at * way; });
        marks.add(polygon(angle));
    }
    return marks;
}

} // namespace pb
