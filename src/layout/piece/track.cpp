#include "layout/piece/cutouts.h"

#include "base/quantity.h"
#include "picture/image.h"
#include "picture/ink.h"

namespace pb {
namespace {

constexpr double rim = 3;
constexpr double space_gap = 2;
constexpr double heading_height = 7.5;
constexpr int most_spaces = 500;

struct TrackPlan {
    Size size;
    Points centres;
    Rect heading;
    bool ring = false;
};

TrackPlan plan_track(TrackShape shape, int count, int columns, double space) {
    TrackPlan plan;
    const double pitch = space + space_gap;
    if (shape == TrackShape::ring) {
        const double radius = std::max(pitch / 2 / std::sin(std::numbers::pi / std::max(count, 3)), space / 2 + 14);
        const double across = 2 * (radius + rim) + space;
        const double hub = radius - space / 2;
        plan = {{across, across}, {}, Rect::around({across / 2, across / 2}, {hub * 1.5, hub * 0.9}), true};
        for (int n = 0; n < count; ++n) {
            plan.centres.push_back(plan.heading.centre() + heading(360.0 * n / count - 90) * radius);
        }
        return plan;
    }
    const int wide = shape == TrackShape::snake ? std::clamp(columns, 1, count) : count;
    const int rows = (count + wide - 1) / wide;
    plan.size = {wide * pitch - space_gap + 2 * rim, rows * pitch - space_gap + 2 * rim + heading_height};
    plan.heading = {rim + 0.5, rim - 0.8, plan.size.width - 2 * rim - 1, heading_height - 0.4};
    for (int n = 0; n < count; ++n) {
        const int row = n / wide;
        const int column = row % 2 == 0 ? n % wide : wide - 1 - n % wide;
        plan.centres.push_back({rim + space / 2 + column * pitch, rim + heading_height + space / 2 + row * pitch});
    }
    return plan;
}

/// The last of the track's marks that names this number.
const MarkedSpace* mark_of(const Tracks& tracks, const std::string& number, const Scope& scope) {
    const MarkedSpace* found = nullptr;
    for (const MarkedSpace& mark : tracks.marked) {
        const auto is_it = [&](const Phrase& at) { return at(scope).text == number; };
        if (std::ranges::any_of(mark.numbers, is_it) && mark.when.matches(scope)) {
            found = &mark;
        }
    }
    return found;
}

void draw_space(const Rect& box, bool round, const std::string& number, const MarkedSpace* mark, TextStyle style,
                const Scope& scope, const Workshop& workshop, Picture& picture) {
    const MarkedSpace unmarked;
    const MarkedSpace& space = mark != nullptr ? *mark : unmarked;
    const Colour fill = mark != nullptr ? space.colour(scope).value_or(white) : Colour::hex(0xfffdf7);
    picture.fill(round ? ellipse(box) : rectangle(box, box.width / 10), fill, Role::background);
    style.colour = luminance(fill) > 0.4 ? style.colour : ink_on(fill);
    if (mark != nullptr) { // a second line marks it without colour too
        picture.stroke(round ? ellipse(box.grown(-0.8)) : rectangle(box.grown(-0.8), box.width / 14),
                       {style.colour, 0.22});
    }
    const std::string text = space.text(scope).text;
    const Value icon_name = space.icon(scope);
    const SharedImage icon = icon_name.text.empty() ? nullptr : workshop.image(icon_name);
    const bool shared = icon || !text.empty();
    style.size = std::max(points(6), box.height * (shared ? 0.34 : 0.52));
    picture.place(workshop.type().label(number, style, box.at(0.5, shared ? 0.27 : 0.5), box.width * 0.85));
    Rect below = Rect::spanning(box.at(round ? 0.15 : 0.07, 0.46), box.at(round ? 0.85 : 0.93, round ? 0.84 : 0.92));
    if (icon) {
        const double height = below.height * (text.empty() ? 1 : 0.5);
        add_image(picture, icon, Rect{below.x, below.y, below.width, height}.fitting(icon->size), style.colour);
        below = {below.x, below.y + height, below.width, below.height - height};
    }
    if (!text.empty()) {
        TextBlock block = workshop.type().set(
            {{text}},
            {.size = points(8), .weight = 700, .colour = style.colour, .align = Align::centre, .line_height = 1},
            below.size(), points(6));
        workshop.report(block, space.text.place(), say("space {0}", number));
        picture.place(std::move(block.picture), Transform::move({below.x, below.centre().y - block.size.height / 2}));
    }
}

Strings numbers_of(const Tracks& tracks, const Scope& scope) {
    const double first = tracks.first(scope);
    const double last = tracks.last(scope);
    if (std::abs(last - first) >= most_spaces) {
        scope.problems->error("limit", tracks.last.place, say("a track has 500 spaces at most"),
                              say("make it shorter"));
        return {short_number(first)};
    }
    Strings numbers;
    for (int n = 0; n <= std::abs(last - first); ++n) {
        numbers.push_back(short_number(first + (last < first ? -n : n)));
    }
    for (const MarkedSpace& mark : tracks.marked) {
        for (const Phrase& number : mark.numbers) {
            if (const Value at = number(scope); std::ranges::count(numbers, at.text) == 0 && mark.when.matches(scope)) {
                scope.problems->error("unknown-space", at.place, say("the track has no space {0}", in_quotes(at.text)),
                                      say("it runs from {0} to {1}", numbers.front(), numbers.back()));
            }
        }
    }
    return numbers;
}

/// With an arrow from each to the next.
void draw_spaces(const Tracks& tracks, const TrackPlan& plan, const Strings& numbers, TextStyle style,
                 Colour arrow_colour, const Scope& scope, const Workshop& workshop, Picture& picture) {
    const Colour colour = tracks.colour(scope).value_or(white);
    style.align = Align::centre;
    style.colour = luminance(colour) < 0.15 ? colour : mix(colour, black, 0.6);
    Path arrows;
    for (std::size_t n = 0; n < numbers.size(); ++n) {
        draw_space(Rect::around(plan.centres[n], {tracks.space, tracks.space}), plan.ring, numbers[n],
                   mark_of(tracks, numbers[n], scope), style, scope, workshop, picture);
        if (n > 0) {
            const Point along = unit(plan.centres[n] - plan.centres[n - 1]);
            const Point at = between(plan.centres[n], plan.centres[n - 1]);
            arrows.add(polygon({at + along * 0.7, at - along * 0.6 + right_of(along) * 1.2,
                                at - along * 0.6 - right_of(along) * 1.2}));
        }
    }
    picture.fill(std::move(arrows), workshop.game().print.ink == Ink::full ? arrow_colour : black, Role::emblem);
}

} // namespace

Panel draw_bare_track(const Tracks& tracks, std::size_t row, const Workshop& workshop) {
    constexpr double outline_width = 0.3;
    const Scope scope = workshop.scope().with(tracks.rows.items[row].fields);
    const Strings numbers = numbers_of(tracks, scope);
    const TrackPlan plan =
        plan_track(tracks.shape(scope), static_cast<int>(numbers.size()), tracks.columns(scope), tracks.space);
    const Colour colour = tracks.colour(scope).value_or(soft_black);
    Picture picture;
    draw_spaces(tracks, plan, numbers, {.weight = 700, .font = workshop.font(tracks.font(scope)), .line_height = 1.05},
                colour, scope, workshop, picture);
    for (const Point centre : plan.centres) {
        const Rect box = Rect::around(centre, {tracks.space, tracks.space});
        picture.stroke(plan.ring ? ellipse(box) : rectangle(box, box.width / 10), {colour, outline_width});
    }
    const Rect all = bounds_of(plan.centres).grown(tracks.space / 2);
    Panel panel{{}, all.size()};
    panel.picture.place(std::move(picture), Transform::move(all.origin() * -1));
    return panel;
}

CutoutLines lines_of(const Tracks& tracks, std::size_t row, Size size, const Workshop& workshop) {
    const bool ring = tracks.shape(workshop.scope().with(tracks.rows.items[row].fields)) == TrackShape::ring;
    return {ring ? ellipse(Rect::of(size)) : rectangle(Rect::of(size), rim)};
}

Panel draw_cutout(const Tracks& tracks, std::size_t row, const Component& component, const Workshop& workshop) {
    const Scope scope = workshop.scope().with(tracks.rows.items[row].fields);
    const Strings numbers = numbers_of(tracks, scope);
    const TrackPlan plan =
        plan_track(tracks.shape(scope), static_cast<int>(numbers.size()), tracks.columns(scope), tracks.space);
    const Colour colour = tracks.colour(scope).value_or(white);
    const Path edge = lines_of(tracks, row, plan.size, workshop).cut;
    Picture picture;
    picture.fill(edge, colour, Role::background);
    TextStyle style{.size = points(plan.ring ? 20 : 13),
                    .weight = 700,
                    .colour = ink_on(colour),
                    .font = workshop.font(tracks.font(scope)),
                    .align = plan.ring ? Align::centre : Align::left,
                    .line_height = 1.05};
    TextBlock heading = workshop.type().set({{tracks.heading.given ? tracks.heading(scope).text : component.title}},
                                            style, plan.heading.size(), points(6));
    workshop.report(heading, tracks.heading.place(), say("the track's heading"));
    picture.place(std::move(heading.picture),
                  Transform::move({plan.heading.x, plan.heading.centre().y - heading.size.height / 2}));
    draw_spaces(tracks, plan, numbers, style, ink_on(colour), scope, workshop, picture);
    Panel panel{with_ink(std::move(picture), workshop.game().print.ink), plan.size};
    panel.picture.stroke(edge, {black, 0.15});
    return panel;
}

} // namespace pb
