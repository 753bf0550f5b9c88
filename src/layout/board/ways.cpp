// Rivers, lakes, roads, railways and where they cross.
#include "layout/board/map.h"

#include "base/curves.h"

namespace pb {
namespace {

Path ribbon(const Course& course, std::size_t from, std::size_t to) {
    Points outline;
    for (const double side : {-0.5, 0.5}) {
        for (std::size_t step = from; step < to; ++step) {
            const std::size_t n = side < 0 ? step : to - 1 - (step - from);
            const Point at = course.points[n];
            const double swell = 1 + 0.07 * std::sin((at.x * 0.9 + at.y) / course.last_width * 0.55 + side * 2);
            outline.push_back(at + right_of(direction_at(course.points, n, 2)) * (course.width_at(n) * side * swell));
        }
    }
    return polygon(outline);
}

/// The stretches that lie outside lakes, each reaching a little way in.
Path river_shape(const Map& map, const Course& course, const std::set<Cell>& lakes, std::size_t reach) {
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
Picture lake(const Map& map, const std::set<Cell>& cells) {
    const Theme& theme = map.theme;
    const Path shore = natural_shape(map, cells, 0.2 * map.unit);
    Picture lining;
    for (const double from_shore : theme.hachures ? std::vector{3.9, 2.5, 1.45, 0.65} : std::vector<double>{}) {
        lining.stroke(shore, {theme.shade(theme.bank, theme.water, 0.35 + from_shore * 0.09),
                              (2 * from_shore + 0.12) * map.unit, Cap::round});
        lining.stroke(shore, {theme.water, (2 * from_shore - 0.12) * map.unit, Cap::round});
    }
    Picture picture;
    picture.fill(shore, theme.water, Role::background);
    picture.add(Group{share(std::move(lining)), {}, shore});
    picture.stroke(shore, {theme.bank, 0.24 * map.unit});
    return picture;
}

void draw_crossing(const Map& map, const Crossing& crossing, Picture& picture) {
    const Theme& theme = map.theme;
    const double u = map.unit;
    const double half = crossing.span / 2;
    const double side = std::max(crossing.width / 2, 0.55 * u) + 0.2 * u;
    Picture drawn;
    if (crossing.type == CrossingType::ford) { // the water runs over the road, between stepping stones
        drawn.fill(rectangle(Rect::around({}, {crossing.span - 1.5 * u, 2 * side})), theme.water);
        for (const double y : {-side * 0.8, side * 0.8}) {
            drawn.stroke(segment({-half, y}, {half + 0.1, y}),
                         {theme.ink, 0.5 * u, Cap::round, {0, crossing.span / 4}});
        }
    } else {
        drawn.fill(rectangle(Rect::around({}, {crossing.span, 2 * side})), theme.shade(theme.road, white, 0.55));
        for (const double sign : {-1.0, 1.0}) {
            const double flare = sign * (side + 0.9 * u);
            drawn.stroke(
                polyline(
                    {{-half - 0.8 * u, flare}, {-half, sign * side}, {half, sign * side}, {half + 0.8 * u, flare}}),
                {theme.ink, 0.45 * u, Cap::round});
        }
    }
    picture.place(std::move(drawn), Transform::move(crossing.at) * Transform::rotate(angle_of(crossing.along)));
}

} // namespace

Picture draw_water(const Map& map) {
    const std::set<Cell> lakes = map.drawn_as(TerrainLook::water);
    Picture picture;
    // All banks go under all water, so that a confluence has no line across it.
    for (const Course& course : map.courses) {
        if (course.line->is_water()) {
            picture.stroke(river_shape(map, course, lakes, 4), {map.theme.bank, 0.44 * map.unit, Cap::round});
        }
    }
    picture.place(lake(map, lakes));
    for (const Course& course : map.courses) {
        if (course.line->is_water()) {
            picture.fill(river_shape(map, course, lakes, 4), map.theme.water);
            if (map.theme.is_line() && course.line->type == LineType::stream) { // two bare lines would be a road
                picture.stroke(polyline(course.points), {black, 0.3 * map.unit, Cap::round, {0, 0.7 * map.unit}});
            }
        }
    }
    for (const Course& course : map.courses) {
        for (const double side : course.line->type == LineType::river && map.theme.hachures ? std::vector{-0.2, 0.18}
                                                                                            : std::vector<double>{}) {
            const double u = map.unit;
            picture.stroke(polyline(shifted(course.points, course.first_width * side)),
                           {map.theme.shade(map.theme.bank, map.theme.water, 0.5),
                            0.11 * u,
                            Cap::round,
                            {(6 + side * 9) * u, 2.2 * u, 2 * u, 1.6 * u}});
        }
    }
    return picture;
}

Picture draw_roads(const Map& map) {
    const Theme& theme = map.theme;
    const double u = map.unit;
    Picture picture;
    const auto stroke_all = [&](LineType type, Colour colour, double less, const std::vector<double>& dash = {}) {
        for (const Course& course : map.courses) {
            if (course.line->type == type) {
                picture.stroke(polyline(course.points), {colour, std::max(0.1, course.first_width - less * u),
                                                         dash.empty() ? Cap::round : Cap::butt, dash});
            }
        }
    };
    stroke_all(LineType::track, theme.paper, -0.5);
    stroke_all(LineType::track, theme.verge, 0, {1.9 * u, 0.8 * u});
    stroke_all(LineType::road, theme.verge, 0);
    stroke_all(LineType::road, theme.road, map.scale < 0.7 ? 0.75 : 0.5);
    stroke_all(LineType::railway, theme.ink, 0);
    stroke_all(LineType::railway, white, 0.42, {2.6 * u, 2.6 * u});
    for (const Crossing& crossing : map.crossings) {
        draw_crossing(map, crossing, picture);
    }
    return picture;
}

} // namespace pb
