// The strip under a map, with its north arrow and its scale bar. Lengths are in mm.
#include "layout/board/furniture.h"

#include "base/quantity.h"

namespace pb {
namespace {

/// One of the eight rays of a compass rose.
struct CompassRay {
    double length;
    double shoulder; ///< how far out it is widest, and half that width
};

/// `point` counts clockwise from the north.
CompassRay compass_ray(int point) {
    constexpr CompassRay north{.length = 6.2, .shoulder = 0.95};
    constexpr CompassRay cardinal{.length = 4.9, .shoulder = 0.95};
    constexpr CompassRay diagonal{.length = 3.1, .shoulder = 0.7};
    if (point == 0) {
        return north;
    }
    return point % 2 == 0 ? cardinal : diagonal;
}

void draw_north(const Map& map, double degrees, Point at, Picture& picture) {
    constexpr double ring_radius = 3.6;
    constexpr double ring_width = 0.18;
    constexpr double edge_width = 0.12;
    constexpr double letter_distance = 8;
    const Theme& theme = map.theme;
    picture.stroke(circle(at, ring_radius), {theme.accent, ring_width});
    for (const int point : {1, 3, 5, 7, 2, 4, 6, 0}) { // the longer lie over the shorter
        const Point way = heading(degrees - 90 + 45 * point);
        const CompassRay ray = compass_ray(point);
        const Point tip = at + way * ray.length;
        for (const double side : {-1.0, 1.0}) {
            picture.add(Shape{polygon({at, at + (way + right_of(way) * side) * ray.shoulder, tip}),
                              side > 0 ? theme.ink : white, Stroke{theme.ink, edge_width, Cap::round}});
        }
    }
    picture.place(map.workshop.type().label(
        map.workshop.game().word("north"),
        {.size = points(8), .weight = 700, .colour = theme.ink, .font = map.font, .align = Align::centre},
        at + heading(degrees - 90) * letter_distance));
}

std::string scale_caption(const Game& game, double whole, bool in_metres) {
    constexpr double metres_per_km = 1000;
    if (!in_metres) {
        return game.word("scale_cells", {{"n", short_number(whole)}});
    }
    return whole >= metres_per_km ? short_number(whole / metres_per_km) + " km" : short_number(whole) + " m";
}

/// In metres if the map has a scale, and otherwise in cells.
void draw_scale(const Map& map, double metres, double widest, Point at, Picture& picture) {
    constexpr double bar_height = 1.2;
    constexpr double edge_width = 0.16;
    constexpr Point zero_offset{0.6, 3.2};
    constexpr Point caption_offset{0.3, 3.2};
    const double per_mm = (metres > 0 ? metres : 1) / map.grid.size;
    const double decade = std::pow(10, std::floor(std::log10(widest * per_mm)));
    double whole = decade;
    for (const int factor : {2, 4, 5}) {
        if (decade * factor <= widest * per_mm) {
            whole = decade * factor;
        }
    }
    const Rect bar = Rect::around(at, {whole / per_mm, bar_height});
    const int parts = whole == 5 * decade ? 5 : 4;
    for (int n = 0; n < parts; ++n) {
        picture.add(Shape{rectangle({bar.x + bar.width * n / parts, bar.y, bar.width / parts, bar.height}),
                          n % 2 == 0 ? map.theme.ink : white, Stroke{map.theme.ink, edge_width}});
    }
    const TextStyle style{
        .size = points(7), .weight = 500, .colour = map.theme.ink, .font = map.font, .align = Align::centre};
    const std::string caption = scale_caption(map.workshop.game(), whole, metres > 0);
    TextStyle right = style;
    right.align = Align::right;
    picture.place(map.workshop.type().label("0", style, bar.at(0, 0) + zero_offset));
    picture.place(map.workshop.type().label(caption, right, bar.at(1, 0) + caption_offset));
}

/// A game's only map is known by the game's name; any other by its own.
bool has_own_title(const Board& board, const Component& component, const Game& game) {
    const auto maps = std::ranges::count_if(game.components, [](const Component& one) {
        const auto* other = std::get_if<Board>(&one.content);
        return other != nullptr && one.in_kit && !other->borrowed;
    });
    return component.titled && (board.borrowed || !component.scenario.empty() || maps > 1 || !game.titled);
}

/// The legend, and where it and the rest go. The compass takes the right end of the cartouche's row.
struct StripPlan {
    double height = 0;
    Rect cartouche;
    Panel legend;
    Point legend_at;
    double scale_drop = 0; ///< from the middle of the row
};

/// The legend stands between the cartouche and the compass.
StripPlan strip_of_one_row(const Map& map, double width, double compass) {
    constexpr double least_height = 27;
    constexpr double cartouche_share = 0.25;
    constexpr double narrowest_cartouche = 80;
    constexpr double widest_cartouche = 120;
    constexpr double widest_legend = 330;
    constexpr double before_legend = 3;
    constexpr double round_legend = 4; // on both sides together
    const double cartouche = std::clamp(width * cartouche_share, narrowest_cartouche, widest_cartouche);
    // A map that is too wide for one page is most often printed as two halves.
    const auto seam = width > a4_paper.height ? std::optional(width / 2 - cartouche - before_legend) : std::nullopt;
    Panel legend =
        draw_legend(map, map.board.set_up, std::min(width - cartouche - compass - round_legend, widest_legend), seam);
    const double row = std::max(least_height, legend.size.height);
    const Point legend_at{cartouche + before_legend, (row - legend.size.height) / 2};
    return {.height = row,
            .cartouche = {0, 0, cartouche, row},
            .legend = std::move(legend),
            .legend_at = legend_at,
            .scale_drop = 8};
}

/// The legend has a row of its own, under the others.
StripPlan strip_of_two_rows(const Map& map, double width, double compass) {
    constexpr double row = 24;
    constexpr double row_gap = 2.5;
    constexpr double before_compass = 2;
    constexpr double widest_cartouche = 150;
    Panel legend = draw_legend(map, map.board.set_up, width);
    const double height = legend.size.height == 0 ? row : row + row_gap + legend.size.height;
    return {.height = height,
            .cartouche = {0, 0, std::min(width - compass - before_compass, widest_cartouche), row},
            .legend = std::move(legend),
            .legend_at = {0, row + row_gap},
            .scale_drop = 6.8};
}

} // namespace

void draw_cartouche(const Map& map, const Component& component, const Rect& box, Picture& picture) {
    const Game& game = map.workshop.game();
    const Furniture& furniture = map.board.furniture;
    const bool own_title = has_own_title(map.board, component, game);
    const std::string& usual_subtitle = own_title ? game.title : game.subtitle;
    const std::string subtitle =
        furniture.subtitle.given ? furniture.subtitle(map.workshop.scope()).text : usual_subtitle;
    const std::string title = furniture.heading.value_or(own_title ? component.title : game.title);
    draw_cartouche(map, {title, component.title_place}, subtitle, box, picture);
}

void draw_compass(const Map& map, const Rect& box, double scale_drop, Picture& picture) {
    constexpr double north_rise = 2.2;
    constexpr double scale_margin = 2;
    const Furniture& furniture = map.board.furniture;
    draw_north(map, furniture.north, box.centre() + Point{0, -north_rise}, picture);
    draw_scale(map, furniture.metres, box.width - 2 * scale_margin, box.centre() + Point{0, scale_drop}, picture);
}

Panel draw_furniture(const Map& map, const Component& component, double width) {
    constexpr double least_for_one_row = 270;
    constexpr double widest_compass = 46;
    constexpr double compass_share = 0.36;
    const double compass = std::min(widest_compass, width * compass_share);
    StripPlan plan =
        width >= least_for_one_row ? strip_of_one_row(map, width, compass) : strip_of_two_rows(map, width, compass);

    Panel panel{{}, {width, plan.height}};
    draw_cartouche(map, component, plan.cartouche, panel.picture);
    panel.picture.place(std::move(plan.legend.picture), Transform::move(plan.legend_at));
    draw_compass(map, {width - compass, 0, compass, plan.cartouche.height}, plan.scale_drop, panel.picture);
    return panel;
}

} // namespace pb
