#include "layout/layers/layer.h"

namespace pb {

namespace {

void draw_echelon(const Echelon& echelon, Stroke pen, Picture& picture) {
    constexpr double bar_pitch = 4;
    constexpr double wide_pitch = 5.4;
    constexpr double above_frame = 4.8;
    constexpr Size mark{3.8, 5};
    constexpr double dot_radius = 1.7;
    constexpr double thickest = 1.2;
    constexpr double widest = symbol_frame.width / 2; // which leaves a counter's upper corners to its numbers
    const double pitch = echelon.mark == Echelon::Mark::bar ? bar_pitch : wide_pitch;
    const double scale = std::min(1.0, widest / (pitch * std::max(echelon.count - 1, 0) + mark.width));
    const double middle = -above_frame + mark.height * (1 - scale) / 2;
    pen.width = std::min(pen.width, thickest * scale);
    for (int n = 0; n < echelon.count; ++n) {
        const double across = scale * pitch * (n - (echelon.count - 1) / 2.0);
        const Rect box =
            Rect::around({symbol_frame.centre().x + across, middle}, {mark.width * scale, mark.height * scale});
        switch (echelon.mark) {
        case Echelon::Mark::dot: picture.fill(circle(box.centre(), dot_radius), pen.colour, Role::emblem); break;
        case Echelon::Mark::bar: picture.stroke(segment(box.at(0.5, 0), box.at(0.5, 1)), pen); break;
        case Echelon::Mark::cross:
            picture.stroke(segment(box.at(0, 0), box.at(1, 1)).add(segment(box.at(1, 0), box.at(0, 1))), pen);
            break;
        }
    }
}

} // namespace

void draw(const SymbolLayer& kind, const Placed& placed, Picture& picture) {
    const Scope& scope = placed.scope();
    const Rect box = placed.box.fitting(symbol_frame.size());
    if (box.width <= 0) {
        return;
    }
    const Stroke pen{kind.stroke(scope).value_or(soft_black),
                     kind.stroke_width(scope, box.height) * symbol_frame.width / box.width};
    Picture symbol;
    symbol.add(Shape{rectangle(symbol_frame), kind.fill(scope), pen}, Role::emblem);
    Picture inside;
    for (UnitSign& sign : kind.signs(scope)) {
        inside.stroke(std::move(sign.lines), pen);
        inside.fill(std::move(sign.solid), pen.colour, Role::emblem);
    }
    symbol.place(std::move(inside));
    draw_echelon(kind.echelon(scope), {kind.echelon_colour(scope).value_or(pen.colour), pen.width}, symbol);
    picture.place(std::move(symbol), Transform::mapping(symbol_frame, box));
}

Size room_needed(const SymbolLayer&, const Placed& placed, bool) { return placed.box.fitting({3, 2}).size(); }

} // namespace pb
