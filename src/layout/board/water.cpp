// Rivers and lakes. Lengths are in map units.
#include "layout/board/map.h"

#include "base/curves.h"

#include <array>
#include <numbers>

namespace pb {
namespace {

Path ribbon(const Course& course, std::size_t from, std::size_t to) {
    constexpr double most_swell = 0.07; // of the width
    constexpr double swell_rate = 0.55; // radians for each width that it flows
    constexpr double skew = 0.9;        // so that a diagonal river swells too
    Points outline;
    for (const double side : {-0.5, 0.5}) {
        for (std::size_t step = from; step < to; ++step) {
            const std::size_t n = side < 0 ? step : to - 1 - (step - from);
            const Point at = course.points[n];
            const double swell =
                1 + most_swell * std::sin((at.x * skew + at.y) / course.last_width * swell_rate + side * 2);
            outline.push_back(at + right_of(direction_at(course.points, n, 2)) * (course.width_at(n) * side * swell));
        }
    }
    return polygon(outline);
}

/// The stretches that lie outside lakes, each reaching a little way in.
Path river_shape(const Map& map, const Course& course, const std::set<Cell>& lakes) {
    constexpr std::size_t reach = 4; // points of the course
    const std::size_t count = course.points.size();
    const auto dry = [&](std::size_t n) { return !lakes.contains(map.grid.cell_at(course.points[n])); };
    Path shape;
    for (std::size_t from = 0; from < count; ++from) {
        std::size_t to = from;
        while (to < count && dry(to)) {
            ++to;
        }
        if (to > from) {
            shape.add(ribbon(course, from - std::min(from, reach), std::min(count, to + reach)));
        }
        from = to;
    }
    return shape;
}

/// Lines that follow the shore, as engravers drew water: each is a wide stroke with a narrower one laid over it.
Picture shore_lining(const Map& map, const Path& shore) {
    constexpr std::array distances{3.9, 2.5, 1.45, 0.65};
    constexpr double line_width = 0.12;
    constexpr double paling_at_shore = 0.35;
    constexpr double paling_per_unit = 0.09;
    const Theme& theme = map.theme;
    Picture lining;
    for (const double from_shore : distances) {
        lining.stroke(shore, {theme.shade(theme.bank, theme.water, paling_at_shore + from_shore * paling_per_unit),
                              (2 * from_shore + line_width) * map.unit, Cap::round});
        lining.stroke(shore, {theme.water, (2 * from_shore - line_width) * map.unit, Cap::round});
    }
    return lining;
}

/// With no blue to be had, ripples tell water from a road or a hill.
void draw_ripple(const Map& map, Point at, double width, Picture& picture) {
    constexpr int steps = 16;
    constexpr double crests = 1.5;
    constexpr double height = 0.11; // of its width
    constexpr double line_width = 0.17;
    Points wave;
    for (int n = 0; n <= steps; ++n) {
        const double along = static_cast<double>(n) / steps;
        wave.push_back(at + Point{along - 0.5, height * std::sin(along * crests * 2 * std::numbers::pi)} * width);
    }
    picture.stroke(polyline(wave), {black, line_width * map.unit, Cap::round});
}

void draw_ripples(const Map& map, const Course& river, Picture& picture) {
    constexpr double pitch = 0.8; // of the river's width, as are the others
    constexpr double width = 0.55;
    constexpr double stagger = 0.13;
    double side = stagger;
    Point last = river.points.front();
    for (std::size_t n = 0; n < river.points.size(); ++n) {
        const Point at = river.points[n];
        const double across = river.width_at(n);
        const Point step = at - last;
        if (std::abs(step.y) >= across * pitch || std::abs(step.x) >= across * (pitch + width / 2)) {
            last = at;
            side = -side;
            draw_ripple(map, at + right_of(direction_at(river.points, n, 2)) * (across * side), across * width,
                        picture);
        }
    }
}

Picture lake_ripples(const Map& map, const std::set<Cell>& cells) {
    constexpr std::array spots{Point{-2.6, -4.6}, Point{3.2, -2.2}, Point{-3.6, 0.2}, Point{2.4, 2.6}, Point{-1.4, 5}};
    constexpr double width = 3.6;
    Picture ripples;
    for (const Cell cell : cells) {
        for (const Point spot : spots) {
            draw_ripple(map, map.grid.centre(cell) + spot * map.unit, width * map.unit, ripples);
        }
    }
    return ripples;
}

Picture lake(const Map& map, const std::set<Cell>& cells) {
    constexpr double inset = 0.2;
    constexpr double shore_width = 0.24;
    const Path shore = natural_shape(map, cells, inset * map.unit);
    Picture picture;
    picture.fill(shore, map.theme.water, Role::background);
    if (map.theme.is_line()) {
        picture.add(Group{share(lake_ripples(map, cells)), {}, shore});
    } else if (map.theme.hachures) {
        picture.add(Group{share(shore_lining(map, shore)), {}, shore});
    }
    picture.stroke(shore, {map.theme.bank, shore_width * map.unit});
    return picture;
}

/// Two broken lines down a river, out of step with each other.
void draw_current(const Map& map, const Course& river, Picture& picture) {
    constexpr std::array sides{-0.2, 0.18}; // of the river's width
    constexpr double line_width = 0.11;
    const double u = map.unit;
    const Colour colour = map.theme.shade(map.theme.bank, map.theme.water, 0.5);
    for (const double side : sides) {
        const std::vector<double> dashes{(6 + side * 9) * u, 2.2 * u, 2 * u, 1.6 * u};
        picture.stroke(polyline(shifted(river.points, river.first_width * side)),
                       {colour, line_width * u, Cap::round, dashes});
    }
}

} // namespace

Picture draw_water(const Map& map) {
    constexpr double bank_width = 0.44; // of which the water hides half
    constexpr double stream_width = 0.6;
    const auto is_one_line = [&](const Course& course) { // two bare lines would be a road
        return map.theme.is_line() && course.line->type == LineType::stream;
    };
    const std::set<Cell> lakes = map.drawn_as(TerrainLook::water);
    Picture picture;
    // All banks go under all water, so that a confluence has no line across it.
    for (const Course& course : map.courses) {
        if (is_one_line(course)) {
            picture.stroke(polyline(course.points), {black, stream_width * map.unit, Cap::round});
        } else if (course.line->is_water()) {
            picture.stroke(river_shape(map, course, lakes), {map.theme.bank, bank_width * map.unit, Cap::round});
        }
    }
    picture.place(lake(map, lakes));
    for (const Course& course : map.courses) {
        if (course.line->is_water() && !is_one_line(course)) {
            picture.fill(river_shape(map, course, lakes), map.theme.water);
        }
    }
    for (const Course& course : map.courses) {
        if (course.line->type == LineType::river && map.theme.is_line()) {
            draw_ripples(map, course, picture);
        } else if (course.line->type == LineType::river && map.theme.hachures) {
            draw_current(map, course, picture);
        }
    }
    return picture;
}

} // namespace pb
