// Roads, tracks and railways, with their bridges and fords. Lengths are in map units.
#include "layout/board/map.h"

namespace pb {
namespace {

/// The water runs over the road, between stepping stones. `side` is in mm from the middle of the road.
Picture draw_ford(const Map& map, double span, double side) {
    constexpr double dry_ends = 1.5; // both together
    constexpr double stone_width = 0.5;
    constexpr double stones_aside = 0.8;   // of `side`
    constexpr double for_last_stone = 0.1; // mm, lest rounding lose it
    const double u = map.unit;
    const double half = span / 2;
    Picture ford;
    ford.fill(rectangle(Rect::around({}, {span - dry_ends * u, 2 * side})), map.theme.water);
    for (const double y : {-side * stones_aside, side * stones_aside}) {
        ford.stroke(segment({-half, y}, {half + for_last_stone, y}),
                    {map.theme.ink, stone_width * u, Cap::round, {0, span / 4}});
    }
    return ford;
}

/// A deck between parapets whose ends flare out.
Picture draw_bridge(const Map& map, double span, double side) {
    constexpr Size wing{0.8, 0.9};
    constexpr double parapet_width = 0.45;
    constexpr double deck_paling = 0.55;
    const Theme& theme = map.theme;
    const double u = map.unit;
    const double half = span / 2;
    const double end = half + wing.width * u;
    Picture bridge;
    bridge.fill(rectangle(Rect::around({}, {span, 2 * side})), theme.shade(theme.road, white, deck_paling));
    for (const double sign : {-1.0, 1.0}) {
        const double flare = sign * (side + wing.height * u);
        bridge.stroke(polyline({{-end, flare}, {-half, sign * side}, {half, sign * side}, {end, flare}}),
                      {theme.ink, parapet_width * u, Cap::round});
    }
    return bridge;
}

void draw_crossing(const Map& map, const Crossing& crossing, Picture& picture) {
    constexpr double least_half_width = 0.55;
    constexpr double shoulder = 0.2;
    const double side = std::max(crossing.width / 2, least_half_width * map.unit) + shoulder * map.unit;
    picture.place_unbroken(crossing.type == CrossingType::ford ? draw_ford(map, crossing.span, side)
                                                               : draw_bridge(map, crossing.span, side),
                           Transform::move(crossing.at) * Transform::rotate(angle_of(crossing.along)));
}

} // namespace

Picture draw_roads(const Map& map) {
    constexpr double thinnest = 0.1;     // mm
    constexpr double track_casing = 0.5; // on both sides together, as are the verges and the rails
    constexpr double usual_verges = 0.5;
    constexpr double shrunken_verges = 0.75;
    constexpr double rails = 0.42;
    constexpr double shrunken_scale = 0.7;
    const Theme& theme = map.theme;
    const double u = map.unit;
    const std::vector<double> track_dashes{1.9 * u, 0.8 * u};
    const std::vector<double> railway_dashes{2.6 * u, 2.6 * u};
    Picture picture;
    const auto stroke_all = [&](LineType type, Colour colour, double less, const std::vector<double>& dash = {}) {
        for (const Course& course : map.courses) {
            if (course.line->type == type) {
                picture.stroke(polyline(course.points), {colour, std::max(thinnest, course.first_width - less * u),
                                                         dash.empty() ? Cap::round : Cap::butt, dash});
            }
        }
    };
    stroke_all(LineType::track, theme.paper, -track_casing);
    stroke_all(LineType::track, theme.verge, 0, track_dashes);
    stroke_all(LineType::road, theme.verge, 0);
    stroke_all(LineType::road, theme.road, map.scale < shrunken_scale ? shrunken_verges : usual_verges);
    stroke_all(LineType::railway, theme.ink, 0);
    stroke_all(LineType::railway, white, rails, railway_dashes);
    for (const Crossing& crossing : map.crossings) {
        draw_crossing(map, crossing, picture);
    }
    return picture;
}

} // namespace pb
