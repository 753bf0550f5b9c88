// Arrows and front lines. Lengths are in map units.
#include "layout/board/play_marks.h"

#include "base/curves.h"

namespace pb {
namespace {

/// A curve through the points, each leg leaving as the last arrived.
Points curve_through(const Points& points, double step) {
    Path path;
    path.move_to(points.front());
    for (std::size_t n = 0; n + 1 < points.size(); ++n) {
        const double pull = distance(points[n], points[n + 1]) / 3;
        path.curve_to(points[n] + direction_at(points, n) * pull, points[n + 1] - direction_at(points, n + 1) * pull,
                      points[n + 1]);
    }
    return resampled(smoothed(path.flattened().front(), 2), step);
}

Picture draw_front(const Points& through, Colour colour, double map_unit) {
    constexpr double step = 0.85;
    constexpr std::size_t steps_per_tooth = 7;
    constexpr double boldness = 1.45; // which multiplies the rest
    constexpr double tooth_height = 1.9;
    constexpr double tooth_casing = 0.25;
    constexpr double line_width = 0.9;
    constexpr double casing_width = 1.5;
    const Points line = curve_through(through, step * map_unit);
    const double u = map_unit * boldness;
    Path teeth;
    for (std::size_t n = steps_per_tooth / 2; n + 2 < line.size(); n += steps_per_tooth) {
        const Point along = direction_at(line, n);
        teeth.add(polygon({line[n] - along * u, line[n] + right_of(along) * (tooth_height * u), line[n] + along * u}));
    }
    Picture picture;
    picture.stroke(polyline(line), {white, casing_width * u, Cap::round});
    picture.add(Shape{teeth, colour, Stroke{white, tooth_casing * u}}, Role::emblem);
    picture.stroke(polyline(line), {colour, line_width * u, Cap::round});
    return picture;
}

/// Carries a head's outline down one side of a shaft that tapers to its tail, and back up the other.
void add_tapered_shaft(const Points& shaft, double u, Points& outline) {
    constexpr double half_tail = 0.45;
    constexpr double half_neck = 1.35;
    const auto edge = [&](std::size_t n, double side) {
        const double half =
            std::lerp(half_tail, half_neck, static_cast<double>(n) / static_cast<double>(shaft.size())) * u;
        return shaft[n] + right_of(direction_at(shaft, n)) * (side * half);
    };
    for (std::size_t n = shaft.size(); n > 0; --n) {
        outline.push_back(edge(n - 1, 1));
    }
    for (std::size_t n = 0; n < shaft.size(); ++n) {
        outline.push_back(edge(n, -1));
    }
}

void draw_dashed_shaft(const Points& shaft, Colour colour, bool cased, double u, Picture& picture) {
    constexpr double casing_width = 2;
    constexpr double line_width = 1.4;
    constexpr double dash = 2.6;
    constexpr double gap = 1.2;
    if (cased) {
        picture.stroke(polyline(shaft), {white, casing_width * u, Cap::round});
    }
    picture.stroke(polyline(shaft), {colour, line_width * u, Cap::butt, {dash * u, gap * u}});
}

} // namespace

Picture draw_arrow(const Arrow& arrow, const Map& map, double unit) {
    constexpr double step = 0.6;
    constexpr std::size_t attack_head_steps = 9;
    constexpr std::size_t dashed_head_steps = 8;
    constexpr double barb_per_step = 0.36;
    constexpr double casing_width = 0.8;
    constexpr double edge_width = 0.25;
    const Colour colour = map.theme.is_line() ? black : arrow.colour;
    if (arrow.type == ArrowType::front) {
        return draw_front(arrow.points, colour, unit);
    }
    const Points line = curve_through(arrow.points, step * unit);
    const bool attack = arrow.type == ArrowType::attack;
    const std::size_t head = std::min(attack ? attack_head_steps : dashed_head_steps, line.size() / 2);
    const Points shaft(line.begin(), line.end() - static_cast<long>(head));
    const Point barb =
        right_of(pb::unit(line.back() - shaft.back())) * (static_cast<double>(head) * barb_per_step * unit);
    Points outline{shaft.back() - barb, line.back(), shaft.back() + barb};
    if (attack) {
        add_tapered_shaft(shaft, unit, outline);
    }
    const bool hollow = map.theme.is_line() && is_second_side(arrow.side, map);
    // Saving ink would turn the white casing dark.
    const bool cased = map.board.ink == Ink::full || map.board.frame != BoardFrame::plain;
    Picture picture;
    if (cased) {
        picture.stroke(polygon(outline), {white, casing_width * unit, Cap::round});
    }
    if (!attack) {
        draw_dashed_shaft(shaft, colour, cased, unit, picture);
    }
    picture.add(Shape{polygon(outline), hollow ? white : colour, Stroke{colour, edge_width * unit, Cap::round}},
                Role::emblem);
    return picture;
}

Picture draw_arrows(Map& map) {
    constexpr double least_unit = 0.5; // printed mm
    constexpr double obstacle_step = 1.5;
    constexpr double clearance = 1.8;
    Picture picture;
    for (const Arrow& arrow : map.board.arrows) {
        picture.place(draw_arrow(arrow, map, std::max(map.unit, least_unit / map.scale)));
        for (const Point p : curve_through(arrow.points, obstacle_step * map.unit)) {
            map.obstacles.add({Rect::around(p, {}), clearance * map.unit, cost_of::arrow_point, false});
        }
    }
    return picture;
}

} // namespace pb
