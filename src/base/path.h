// Outlines made of lines and cubic curves.
#pragma once

#include "base/geometry.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace pb {

using Points = std::vector<Point>;

struct Path {
    enum class Verb : std::uint8_t { move, line, curve, close };
    std::vector<Verb> verbs;
    Points points; ///< one for a move or a line, three for a curve

    Path& move_to(Point to);
    Path& line_to(Point to);
    Path& curve_to(Point leave, Point arrive, Point to);
    /// Continues along a circle, or starts on it if the path is empty or closed.
    Path& arc(Point centre, double radius, double from_degrees, double to_degrees);
    Path& close();
    Path& add(const Path& other);

    [[nodiscard]] bool empty() const { return verbs.empty(); }
    [[nodiscard]] Rect bounds() const;
    [[nodiscard]] Path transformed(const Transform& by) const;
    /// Each sub-path as a polygon, with curves cut into short lines.
    [[nodiscard]] std::vector<Points> flattened() const;
    void for_each_part(const std::function<void(const Path& sub_path)>& visit) const;
    /// Only the sub-paths that reach into `window`.
    [[nodiscard]] Path near(const Rect& window) const;
    [[nodiscard]] bool contains(Point p) const;
    [[nodiscard]] double area() const;
};

Path segment(Point from, Point to);
Path polyline(const Points& corners);
Path polygon(const Points& corners);
Path rectangle(const Rect& box, double radius = 0);
Path ellipse(const Rect& box);
Path circle(Point centre, double radius);
/// The hexagon that fills `box`: flat-topped if that is wider than tall, else pointy.
Path hexagon(const Rect& box);
/// A regular polygon with a corner at the top. An `inner` share below 1 makes it a star.
Points regular_corners(const Rect& box, int sides, double inner = 1);

Rect bounds_of(const Points& corners);
/// Positive for a ring that runs clockwise on the page.
double signed_area(const Points& ring);
bool ring_contains(const Points& ring, Point p);

/// Reads the `d` attribute of an SVG path.
std::optional<Path> parse_svg_path(std::string_view data);

} // namespace pb
