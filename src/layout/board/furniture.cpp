#include "layout/board/furniture.h"

#include "base/quantity.h"

namespace pb {
namespace {

constexpr double least_height = 27;
constexpr double compass_width = 46;

/// A frame whose corners are scooped out.
Path plaque(const Rect& box, double scoop) {
    return Path()
        .arc(box.at(0, 0), scoop, 90, 0)
        .arc(box.at(1, 0), scoop, 180, 90)
        .arc(box.at(1, 1), scoop, 270, 180)
        .arc(box.at(0, 1), scoop, 360, 270)
        .close();
}

void draw_cartouche(const Map& map, const Value& title, const std::string& subtitle, const Rect& box,
                    Picture& picture) {
    const Theme& theme = map.theme;
    if (theme.hachures) {
        picture.add(Shape{plaque(box, 2.6), theme.shade(theme.paper, white, 0.55), Stroke{theme.ink, 0.45}});
        picture.stroke(plaque(box.grown(-1), 2.7), {theme.accent, 0.16});
    } else {
        picture.add(Shape{rectangle(box, 2), white, Stroke{theme.accent, 0.5}});
    }
    const Rect room = box.grown(-4.5, -2.6);
    const double below = subtitle.empty() ? 0 : 10;
    TextStyle style{.size = points(23),
                    .weight = 700,
                    .colour = theme.ink,
                    .font = map.font,
                    .align = Align::centre,
                    .line_height = 0.98};
    TextBlock name = map.workshop.type().set({{title.text}}, style, {room.width, room.height - below}, points(8));
    style = {.size = points(10),
             .weight = 500,
             .colour = theme.shade(theme.accent, black, 0.15),
             .font = map.font,
             .italic = true,
             .align = Align::centre,
             .line_height = 1.02};
    TextBlock second = map.workshop.type().set({{subtitle}}, style, {room.width, 6.4}, points(6));
    map.workshop.report(name, title.place, say("the map's title"));
    map.workshop.report(second, title.place, say("the map's subtitle"));
    const double rule = subtitle.empty() ? 0 : 3.4;
    const double top = room.centre().y - (name.size.height + rule + (subtitle.empty() ? 0 : second.size.height)) / 2;
    if (!subtitle.empty()) {
        const Point middle{room.centre().x, top + name.size.height + rule * 0.55};
        const Point arm{std::min(room.width * 0.35, 22.0), 0};
        picture.stroke(segment(middle - arm, middle - Point{2, 0}).add(segment(middle + Point{2, 0}, middle + arm)),
                       {theme.accent, 0.18});
        picture.fill(polygon(regular_corners(Rect::around(middle, {2.4, 1.4}), 4)), theme.accent);
        picture.place(std::move(second.picture), Transform::move({room.x, top + name.size.height + rule}));
    }
    picture.place(std::move(name.picture), Transform::move({room.x, top}));
}

void draw_north(const Map& map, double degrees, Point at, Picture& picture) {
    const Theme& theme = map.theme;
    picture.stroke(circle(at, 3.6), {theme.accent, 0.18});
    for (const int point : {1, 3, 5, 7, 2, 4, 6, 0}) {
        const Point way = heading(degrees - 90 + 45 * point);
        const Point tip = at + way * (point == 0 ? 6.2 : point % 2 == 0 ? 4.9 : 3.1);
        for (const double side : {-1.0, 1.0}) {
            picture.add(Shape{polygon({at, at + (way + right_of(way) * side) * (point % 2 == 0 ? 0.95 : 0.7), tip}),
                              side > 0 ? theme.ink : white, Stroke{theme.ink, 0.12, Cap::round}});
        }
    }
    picture.place(map.workshop.type().label(
        map.workshop.game().word("north"),
        {.size = points(8), .weight = 700, .colour = theme.ink, .font = map.font, .align = Align::centre},
        at + heading(degrees - 90) * 8));
}

/// In metres if the map has a scale, and otherwise in cells.
void draw_scale(const Map& map, double metres, double widest, Point at, Picture& picture) {
    const double per_mm = (metres > 0 ? metres : 1) / map.grid.size;
    const double decade = std::pow(10, std::floor(std::log10(widest * per_mm)));
    double whole = decade;
    for (const double factor : {2.0, 4.0, 5.0}) {
        whole = decade * factor <= widest * per_mm ? decade * factor : whole;
    }
    const Rect bar = Rect::around(at, {whole / per_mm, 1.2});
    const int parts = whole == 5 * decade ? 5 : 4;
    for (int n = 0; n < parts; ++n) {
        picture.add(Shape{rectangle({bar.x + bar.width * n / parts, bar.y, bar.width / parts, bar.height}),
                          n % 2 == 0 ? map.theme.ink : white, Stroke{map.theme.ink, 0.16}});
    }
    const TextStyle style{
        .size = points(7), .weight = 500, .colour = map.theme.ink, .font = map.font, .align = Align::centre};
    const std::string end = metres <= 0     ? map.workshop.game().word("scale_cells", {{"n", short_number(whole)}})
                            : whole >= 1000 ? short_number(whole / 1000) + " km"
                                            : short_number(whole) + " m";
    TextStyle right = style;
    right.align = Align::right;
    picture.place(map.workshop.type().label("0", style, bar.at(0, 0) + Point{0.6, 3.2}));
    picture.place(map.workshop.type().label(end, right, bar.at(1, 0) + Point{0.3, 3.2}));
}

/// A game's only map is known by the game's name; any other by its own.
bool has_own_title(const Board& board, const Component& component, const Game& game) {
    const auto maps = std::ranges::count_if(game.components, [](const Component& one) {
        const auto* other = std::get_if<Board>(&one.content);
        return other != nullptr && one.in_kit && !other->borrowed;
    });
    return component.titled && (board.borrowed || !component.scenario.empty() || maps > 1 || !game.titled);
}

} // namespace

Panel draw_furniture(const Map& map, const Component& component, double width) {
    const Game& game = map.workshop.game();
    const bool one_row = width >= 270;
    const double compass = std::min(compass_width, width * 0.36);
    const double cartouche = one_row ? std::clamp(width * 0.25, 80.0, 120.0) : std::min(width - compass - 2, 150.0);
    const double legend_width = one_row ? std::min(width - cartouche - compass - 4, 330.0) : width;
    Panel legend = draw_legend(map, map.board.set_up, legend_width);
    const double row = one_row ? std::max(least_height, legend.size.height) : least_height - 3;
    Panel panel{{}, {width, one_row || legend.size.height == 0 ? row : row + 2.5 + legend.size.height}};
    const Furniture& furniture = map.board.furniture;
    const bool own_title = has_own_title(map.board, component, game);
    const std::string& usual_subtitle = own_title ? game.title : game.subtitle;
    const std::string subtitle =
        furniture.subtitle.given ? furniture.subtitle(map.workshop.scope()).text : usual_subtitle;
    const std::string title = furniture.heading.value_or(own_title ? component.title : game.title);
    draw_cartouche(map, {title, component.title_place}, subtitle, {0, 0, cartouche, row}, panel.picture);
    panel.picture.place(
        std::move(legend.picture),
        Transform::move(one_row ? Point{cartouche + 3, (row - legend.size.height) / 2} : Point{0, row + 2.5}));
    const Point middle{width - compass / 2, row / 2};
    draw_north(map, furniture.north, middle + Point{0, -2.2}, panel.picture);
    draw_scale(map, furniture.metres, compass - 4, middle + Point{0, row < least_height ? 6.8 : 8}, panel.picture);
    return panel;
}

} // namespace pb
