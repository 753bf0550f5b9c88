// A map's title in its frame. Lengths are in mm.
#include "layout/board/furniture.h"

namespace pb {
namespace {

/// A frame whose corners are scooped out.
Path plaque(const Rect& box, double scoop) {
    return Path()
        .arc(box.at(0, 0), scoop, 90, 0)
        .arc(box.at(1, 0), scoop, 180, 90)
        .arc(box.at(1, 1), scoop, 270, 180)
        .arc(box.at(0, 1), scoop, 360, 270)
        .close();
}

void draw_cartouche_frame(const Theme& theme, const Rect& box, Picture& picture) {
    if (theme.hachures) {
        constexpr double outer_scoop = 2.6;
        constexpr double outer_width = 0.45;
        constexpr double inner_scoop = 2.7;
        constexpr double inner_width = 0.16;
        constexpr double paling = 0.55;
        picture.add(
            Shape{plaque(box, outer_scoop), theme.shade(theme.paper, white, paling), Stroke{theme.ink, outer_width}});
        picture.stroke(plaque(box.grown(-1), inner_scoop), {theme.accent, inner_width});
    } else {
        constexpr double corner_radius = 2;
        constexpr double line_width = 0.5;
        picture.add(Shape{rectangle(box, corner_radius), white, Stroke{theme.accent, line_width}});
    }
}

/// A line with a lozenge in its middle.
void draw_flourish(Colour colour, Point middle, double room, Picture& picture) {
    constexpr double arm_share = 0.35; // of the room
    constexpr double longest_arm = 22;
    constexpr double line_width = 0.18;
    constexpr Point gap{2, 0};
    constexpr Size lozenge{2.4, 1.4};
    const Point arm{std::min(room * arm_share, longest_arm), 0};
    picture.stroke(segment(middle - arm, middle - gap).add(segment(middle + gap, middle + arm)), {colour, line_width});
    picture.fill(polygon(regular_corners(Rect::around(middle, lozenge), 4)), colour);
}

TextBlock set_map_title(const Map& map, const std::string& title, Size room) {
    const TextStyle style{.size = points(23),
                          .weight = 700,
                          .colour = map.theme.ink,
                          .font = map.font,
                          .align = Align::centre,
                          .line_height = 0.98};
    constexpr double least_size = points(8);
    return map.workshop.type().set({{title}}, style, room, least_size);
}

TextBlock set_map_subtitle(const Map& map, const std::string& subtitle, double width) {
    constexpr double height = 6.4;
    constexpr double darkening = 0.15;
    const TextStyle style{.size = points(10),
                          .weight = 500,
                          .colour = map.theme.shade(map.theme.accent, black, darkening),
                          .font = map.font,
                          .italic = true,
                          .align = Align::centre,
                          .line_height = 1.02};
    return map.workshop.type().set({{subtitle}}, style, {width, height}, points(least_map_type));
}

} // namespace

void draw_cartouche(const Map& map, const Value& title, const std::string& subtitle, const Rect& box,
                    Picture& picture) {
    constexpr Size padding{4.5, 2.6};
    constexpr double kept_for_subtitle = 10;
    constexpr double flourish_height = 3.4;
    constexpr double flourish_drop = 0.55; // of its height
    draw_cartouche_frame(map.theme, box, picture);
    const Rect room = box.grown(-padding.width, -padding.height);
    TextBlock name =
        set_map_title(map, title.text, {room.width, room.height - (subtitle.empty() ? 0 : kept_for_subtitle)});
    TextBlock second = set_map_subtitle(map, subtitle, room.width);
    map.workshop.report(name, title.place, say("the map's title"));
    map.workshop.report(second, title.place, say("the map's subtitle"));
    const double height = subtitle.empty() ? name.size.height : name.size.height + flourish_height + second.size.height;
    const double top = room.centre().y - height / 2;
    if (!subtitle.empty()) {
        const double under_name = top + name.size.height;
        draw_flourish(map.theme.accent, {room.centre().x, under_name + flourish_height * flourish_drop}, room.width,
                      picture);
        picture.place(std::move(second.picture), Transform::move({room.x, under_name + flourish_height}));
    }
    picture.place(std::move(name.picture), Transform::move({room.x, top}));
}

} // namespace pb
