#include "layout/layers/layer.h"

namespace pb {

namespace {

Rect box_of(const Layer& layer, const Frame& frame) {
    return layer.inset(frame.scope, layer.box ? (*layer.box)(frame.scope, frame.box) : frame.box);
}

void draw_kind(const Placed& placed, Picture& picture) {
    std::visit([&](const auto& kind) { draw(kind, placed, picture); }, placed.layer.kind);
}

void draw_repeats(const Layer& layer, const Frame& frame, Picture& picture) {
    constexpr double usual_step = 1.15; // widths
    const bool index_decides = layer.when.on(repeat_index) != nullptr || layer.unless.on(repeat_index) != nullptr;
    for (int n = 0, count = 1; n<count&& * frame.layers_left> 0; ++n) {
        const Fields fields = repeat_fields(layer, n);
        const Frame inner = frame.with(fields);
        const bool drawn = is_drawn(layer, inner.scope);
        // A layer that is left out whatever its index may have no number to repeat by.
        if (n == 0 && (drawn || index_decides)) {
            count = layer.repeat(inner.scope);
        }
        if (drawn && n < count) {
            const Rect box = box_of(layer, inner);
            const Point step =
                layer.step ? (*layer.step)(inner.scope, frame.box.size()) : Point{box.width * usual_step, 0};
            draw_layer({layer, inner, box.moved(step * n)}, picture);
        }
    }
}

} // namespace

Frame Frame::with(const Fields& fields) const {
    Frame inner = *this;
    inner.scope = scope.with(fields);
    return inner;
}

Frame Frame::reporting_to(Problems& problems) const {
    Frame own = *this;
    own.workshop = workshop.reporting_to(problems);
    own.scope.problems = &problems;
    return own;
}

Rect Placed::bleeding_box() const {
    constexpr double slack = 0.01;
    const double turn = frame.bleed == 0 ? 0 : layer.rotate(scope());
    if (frame.bleed == 0 || std::fmod(turn, 90) != 0) {
        return box;
    }
    const Rect face = turn == 0 ? frame.face : Transform::rotate(-turn, box.centre())(frame.face);
    const Rect inner = face.grown(-slack);
    const Rect outer = face.grown(frame.bleed);
    return Rect::spanning(
        {box.x <= inner.x ? std::min(box.x, outer.x) : box.x, box.y <= inner.y ? std::min(box.y, outer.y) : box.y},
        {box.right() >= inner.right() ? std::max(box.right(), outer.right()) : box.right(),
         box.bottom() >= inner.bottom() ? std::max(box.bottom(), outer.bottom()) : box.bottom()});
}

Role Placed::role() const {
    constexpr double large = 0.45; // of the face
    if (const auto asked = layer.role(scope())) {
        return asked == LayerRole::art ? Role::emblem : Role::background;
    }
    const bool is_ground = std::visit([](const auto& kind) { return kind.is_ground; }, layer.kind);
    return is_ground && box.area() > frame.face.area() * large ? Role::background : Role::art;
}

bool is_drawn(const Layer& layer, const Scope& scope) {
    const bool drawn = layer.when.matches(scope) && !(layer.unless.given && layer.unless.matches(scope));
    if (!drawn) {
        layer.uses.check(scope);
    }
    return drawn;
}

Fields repeat_fields(const Layer& layer, int n) {
    if (!layer.repeat.given) {
        return {};
    }
    return {{{std::string(repeat_index), whole_number(static_cast<std::size_t>(n) + 1)}}};
}

void draw_layer(const Placed& placed, Picture& picture) {
    const Layer& layer = placed.layer;
    if (const int left = --*placed.frame.layers_left; left <= 0) {
        if (left == 0) {
            placed.problems().error("limit", layer.place, say("a face has more than the limit of 50,000 layers"),
                                    say("repeat fewer"));
        }
        return;
    }
    const double turn = layer.rotate(placed.scope());
    const double opacity = layer.opacity(placed.scope());
    const std::size_t first = picture.items.size();
    if (placed.workshop().marks_layers) {
        picture.add({Shape{}, Transform::rotate(turn, placed.box.centre())(placed.box)});
    }
    if (turn == 0 && opacity == 1) {
        draw_kind(placed, picture);
    } else {
        Picture content;
        draw_kind(placed, content);
        picture.add(Group{share(std::move(content)), Transform::rotate(turn, placed.box.centre()), {}, opacity});
    }
    for (std::size_t n = first; n < picture.items.size(); ++n) {
        picture.items[n].source = layer.place;
    }
}

void draw_layers(const Layers& layers, const Frame& frame, Picture& picture) {
    for (const Layer& layer : layers) {
        Problems problems(frame.workshop.problems(), {.layer = layer.name});
        const Frame own = frame.reporting_to(problems);
        if (layer.repeat.given) {
            draw_repeats(layer, own, picture);
        } else if (is_drawn(layer, own.scope)) {
            draw_layer({layer, own, box_of(layer, own)}, picture);
        }
    }
}

void draw_template(const Template& layout, const Frame& frame, Picture& picture) {
    Fields defaults;
    Frame inner = frame.with(defaults);
    for (const auto& [name, phrase] : layout.defaults) {
        if (const Value* given = frame.scope.find(name); given == nullptr || given->text.empty()) {
            defaults.set(name, phrase(inner.scope));
        }
    }
    if (!layout.canvas) {
        draw_layers(layout.layers, inner, picture);
    } else if (const double scale = frame.box.fitting(*layout.canvas).width / layout.canvas->width; scale > 0) {
        const Transform shrink = Transform::scale(1 / scale);
        inner.box = shrink(frame.box);
        inner.face = shrink(frame.face);
        inner.bleed /= scale;
        inner.scale *= scale;
        Picture content;
        draw_layers(layout.layers, inner, content);
        picture.place(std::move(content), Transform::scale(scale));
    }
}

} // namespace pb
