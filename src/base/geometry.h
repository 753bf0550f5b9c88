// Plane geometry. Lengths are millimetres, y points down, and angles are degrees clockwise.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pb {

inline constexpr double mm_per_inch = 25.4;
inline constexpr double mm_per_point = mm_per_inch / 72;
inline constexpr double root3 = std::numbers::sqrt3;

constexpr double points(double count) { return count * mm_per_point; }
constexpr double radians(double degrees) { return degrees * std::numbers::pi / 180; }

struct Point {
    double x = 0;
    double y = 0;
    bool operator==(const Point&) const = default;
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
constexpr double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
constexpr Point between(Point a, Point b, double share = 0.5) { return a + (b - a) * share; }
/// The direction to the right of one who walks along `a`.
constexpr Point right_of(Point a) { return {-a.y, a.x}; }
inline double length(Point a) { return std::sqrt(dot(a, a)); }
inline double distance(Point a, Point b) { return length(a - b); }
inline Point unit(Point a) { return length(a) > 0 ? a * (1 / length(a)) : Point{1, 0}; }
inline Point heading(double degrees) { return {std::cos(radians(degrees)), std::sin(radians(degrees))}; }
inline double angle_of(Point a) { return std::atan2(a.y, a.x) * 180 / std::numbers::pi; }

struct Size {
    double width = 0;
    double height = 0;
    [[nodiscard]] constexpr Size turned() const { return {height, width}; }
    [[nodiscard]] constexpr double shorter() const { return std::min(width, height); }
    bool operator==(const Size&) const = default;
};

struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    static constexpr Rect of(Size size) { return {0, 0, size.width, size.height}; }
    static constexpr Rect around(Point centre, Size size) {
        return {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
    }
    static constexpr Rect spanning(Point a, Point b) {
        const Point low{std::min(a.x, b.x), std::min(a.y, b.y)};
        return {low.x, low.y, std::max(a.x, b.x) - low.x, std::max(a.y, b.y) - low.y};
    }

    [[nodiscard]] constexpr double right() const { return x + width; }
    [[nodiscard]] constexpr double bottom() const { return y + height; }
    [[nodiscard]] constexpr double area() const { return width * height; }
    [[nodiscard]] constexpr Point origin() const { return {x, y}; }
    [[nodiscard]] constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr Size size() const { return {width, height}; }
    /// The point at the given shares of the width and the height.
    [[nodiscard]] constexpr Point at(double across, double down) const {
        return {x + width * across, y + height * down};
    }
    [[nodiscard]] constexpr Rect grown(double across, double down) const {
        return {x - across, y - down, width + 2 * across, height + 2 * down};
    }
    [[nodiscard]] constexpr Rect grown(double by) const { return grown(by, by); }
    [[nodiscard]] constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    [[nodiscard]] constexpr bool contains(Point p) const {
        return p.x >= x && p.x <= right() && p.y >= y && p.y <= bottom();
    }
    [[nodiscard]] constexpr bool contains(const Rect& other) const {
        return contains(other.origin()) && contains(other.at(1, 1));
    }
    [[nodiscard]] constexpr bool overlaps(const Rect& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
    [[nodiscard]] constexpr Rect joined(const Rect& other) const {
        return spanning({std::min(x, other.x), std::min(y, other.y)},
                        {std::max(right(), other.right()), std::max(bottom(), other.bottom())});
    }
    /// The part that both share, which has no area if they lie apart.
    [[nodiscard]] constexpr Rect within(const Rect& other) const {
        const Point low{std::max(x, other.x), std::max(y, other.y)};
        return {low.x, low.y, std::max(0.0, std::min(right(), other.right()) - low.x),
                std::max(0.0, std::min(bottom(), other.bottom()) - low.y)};
    }
    /// The largest centred rectangle of the given proportions.
    [[nodiscard]] constexpr Rect fitting(Size shape) const {
        const double scale = std::min(width / shape.width, height / shape.height);
        return around(centre(), {shape.width * scale, shape.height * scale});
    }
};

/// An affine map. `a * b` applies `b` first.
struct Transform {
    double xx = 1;
    double yx = 0;
    double xy = 0;
    double yy = 1;
    double dx = 0;
    double dy = 0;

    static constexpr Transform move(Point by) { return {1, 0, 0, 1, by.x, by.y}; }
    static constexpr Transform scale(double by) { return {by, 0, 0, by, 0, 0}; }
    static Transform rotate(double degrees, Point about = {});
    /// Lays `from` on `to`.
    static Transform mapping(const Rect& from, const Rect& to);

    constexpr Point operator()(Point p) const { return {xx * p.x + xy * p.y + dx, yx * p.x + yy * p.y + dy}; }
    /// The bounds of the mapped rectangle.
    Rect operator()(const Rect& rect) const;
    Transform operator*(const Transform& first) const;
    [[nodiscard]] Transform inverse() const;
    [[nodiscard]] double magnification() const { return std::sqrt(std::abs(xx * yy - xy * yx)); }
};

double distance_to_segment(Point p, Point from, Point to);

} // namespace pb
