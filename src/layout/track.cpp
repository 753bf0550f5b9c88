#include "layout/cutouts.h"

#include "base/quantity.h"
#include "game/options.h"
#include "game/settings.h"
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

TrackPlan plan_track(const std::string& shape, int count, int columns, double space) {
    TrackPlan plan;
    const double pitch = space + space_gap;
    if (shape == "ring") {
        const double radius = std::max(pitch / 2 / std::sin(std::numbers::pi / std::max(count, 3)), space / 2 + 14);
        const double across = 2 * (radius + rim) + space;
        const double hub = radius - space / 2;
        plan = {{across, across}, {}, Rect::around({across / 2, across / 2}, {hub * 1.5, hub * 0.9}), true};
        for (int n = 0; n < count; ++n) {
            plan.centres.push_back(plan.heading.centre() + heading(360.0 * n / count - 90) * radius);
        }
        return plan;
    }
    const int wide = shape == "snake" ? std::clamp(columns, 1, count) : count;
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

/// The last of the track's `space` tables that names this number.
const Node* mark_of(const Settings& track, const std::string& number, const Scope& scope) {
    const Node* found = nullptr;
    for (const Node& table : track.raw("space").items) {
        const Strings numbers = Settings(table, options::track_space(), track.problems(), &scope).texts("at");
        found =
            std::ranges::count(numbers, number) > 0 && matches(table["when"], scope, track.problems()) ? &table : found;
    }
    return found;
}

void draw_space(const Rect& box, bool round, const std::string& number, const Node* mark, TextStyle style,
                const Scope& scope, const Studio& studio, Picture& picture) {
    const Node unmarked;
    const Settings space(mark != nullptr ? *mark : unmarked, options::track_space(), studio.problems(), &scope);
    const Colour fill = mark != nullptr ? space.colour("colour").value_or(white) : Colour::hex(0xfffdf7);
    picture.fill(round ? ellipse(box) : rectangle(box, box.width / 10), fill, Role::background);
    style.colour = luminance(fill) > 0.4 ? style.colour : ink_on(fill);
    if (mark != nullptr) { // a second line marks it without colour too
        picture.stroke(round ? ellipse(box.grown(-0.8)) : rectangle(box.grown(-0.8), box.width / 14),
                       {style.colour, 0.22});
    }
    const std::string text = space.text("text");
    const SharedImage icon = space.text("icon").empty() ? nullptr : studio.image(space.value("icon"));
    const bool shared = icon || !text.empty();
    style.size = std::max(points(6), box.height * (shared ? 0.34 : 0.52));
    picture.place(studio.type().label(number, style, box.at(0.5, shared ? 0.27 : 0.5), box.width * 0.85));
    Rect below = Rect::spanning(box.at(round ? 0.15 : 0.07, 0.46), box.at(round ? 0.85 : 0.93, round ? 0.84 : 0.92));
    if (icon) {
        const double height = below.height * (text.empty() ? 1 : 0.5);
        add_image(picture, icon, Rect{below.x, below.y, below.width, height}.fitting(icon->size), style.colour);
        below = {below.x, below.y + height, below.width, below.height - height};
    }
    if (!text.empty()) {
        TextBlock block = studio.type().set(
            {{text}},
            {.size = points(8), .weight = 700, .colour = style.colour, .align = Align::centre, .line_height = 1},
            below.size(), points(6));
        studio.report(block, space.place("text"), "space " + number);
        picture.place(std::move(block.picture), Transform::move({below.x, below.centre().y - block.size.height / 2}));
    }
}

Strings numbers_of(const Settings& track, const Scope& scope) {
    const double first = track.number("first");
    const double last = track.number("last");
    if (std::abs(last - first) >= most_spaces) {
        track.problems().error("limit", track.place("last"), "a track has 500 spaces at most", "make it shorter");
        return {short_number(first)};
    }
    Strings numbers;
    for (int n = 0; n <= std::abs(last - first); ++n) {
        numbers.push_back(short_number(first + (last < first ? -n : n)));
    }
    for (const Node& table : track.raw("space").items) {
        for (const Node& at : Settings(table, options::track_space(), track.problems(), &scope).values("at")) {
            if (std::ranges::count(numbers, at.text) == 0 && matches(table["when"], scope, track.problems())) {
                track.problems().error("unknown-space", at.place, "the track has no space " + in_quotes(at.text),
                                       "it runs from " + numbers.front() + " to " + numbers.back());
            }
        }
    }
    return numbers;
}

} // namespace

Panel draw_track(const Tracks& tracks, std::size_t row, const Component& component, const Studio& studio) {
    const Scope outer = studio.game().scope();
    const Scope scope = outer.with(tracks.rows.items[row].fields);
    const Settings track(component.table, options::track(), studio.problems(), &scope);
    const Strings numbers = numbers_of(track, scope);
    const TrackPlan plan =
        plan_track(track.choice("shape"), static_cast<int>(numbers.size()), track.count("columns"), tracks.space);
    const Colour colour = track.colour("colour").value_or(white);
    const Path edge = plan.ring ? ellipse(Rect::of(plan.size)) : rectangle(Rect::of(plan.size), 3);
    Picture picture;
    picture.fill(edge, colour, Role::background);
    TextStyle style{.size = points(plan.ring ? 20 : 13),
                    .weight = 700,
                    .colour = ink_on(colour),
                    .font = studio.font(track.value("font")),
                    .align = plan.ring ? Align::centre : Align::left,
                    .line_height = 1.05};
    TextBlock heading = studio.type().set({{track.has("heading") ? track.text("heading") : component.title}}, style,
                                          plan.heading.size(), points(6));
    studio.report(heading, track.place("heading"), "the track's heading");
    picture.place(std::move(heading.picture),
                  Transform::move({plan.heading.x, plan.heading.centre().y - heading.size.height / 2}));
    style.align = Align::centre;
    style.colour = luminance(colour) < 0.15 ? colour : mix(colour, black, 0.6);
    Path arrows;
    for (std::size_t n = 0; n < numbers.size(); ++n) {
        draw_space(Rect::around(plan.centres[n], {tracks.space, tracks.space}), plan.ring, numbers[n],
                   mark_of(track, numbers[n], scope), style, scope, studio, picture);
        if (n > 0) {
            const Point along = unit(plan.centres[n] - plan.centres[n - 1]);
            const Point at = between(plan.centres[n], plan.centres[n - 1]);
            arrows.add(polygon({at + along * 0.7, at - along * 0.6 + right_of(along) * 1.2,
                                at - along * 0.6 - right_of(along) * 1.2}));
        }
    }
    picture.fill(std::move(arrows), studio.game().print.ink == Ink::full ? ink_on(colour) : black, Role::emblem);
    Panel panel{with_ink(std::move(picture), studio.game().print.ink), plan.size};
    panel.picture.stroke(edge, {black, 0.15});
    return panel;
}

} // namespace pb
