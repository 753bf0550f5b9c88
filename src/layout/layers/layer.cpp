#include "layout/layers/layer.h"

#include "picture/shadow.h"

namespace pb {

namespace {

Rect box_of(const Layer& layer, const Frame& frame) {
    return layer.inset(frame.scope, layer.box ? (*layer.box)(frame.scope, frame.box) : frame.box);
}

void draw_kind(const Placed& placed, Picture& picture) {
    std::visit([&](const auto& kind) { draw(kind, placed, picture); }, placed.layer.kind);
}

Transform mirror_of(const Placed& placed) {
    const Flip flip = placed.layer.flip(placed.scope());
    const bool across = flip == Flip::horizontal || flip == Flip::both;
    const bool down = flip == Flip::vertical || flip == Flip::both;
    const Point twice = placed.box.centre() * 2;
    return {across ? -1.0 : 1.0, 0, 0, down ? -1.0 : 1.0, across ? twice.x : 0, down ? twice.y : 0};
}

void draw_turned(const Placed& placed, double turn, Picture& picture) {
    const double opacity = placed.layer.opacity(placed.scope());
    if (turn == 0 && opacity == 1 && placed.layer.flip(placed.scope()) == Flip::none) {
        draw_kind(placed, picture);
        return;
    }
    Picture content;
    draw_kind(placed, content);
    picture.add(Group{
        share(std::move(content)), Transform::rotate(turn, placed.box.centre()) * mirror_of(placed), {}, opacity});
}

void draw_halo(const std::optional<Halo>& halo, const SharedPicture& caster, const Placed& placed, Picture& picture) {
    const Scope& scope = placed.scope();
    if (const auto colour = halo ? halo->colour(scope) : std::nullopt) {
        const Size size = placed.box.size();
        add_shadow(picture, caster,
                   {colour->faded(halo->opacity(scope)), halo->offset(scope, size), halo->blur(scope, size.shorter()),
                    halo->strength(scope)},
                   placed.workshop().pixel_cache());
    }
}

void draw_repeats(const Layer& layer, const Frame& frame, Picture& picture) {
    constexpr double usual_step = 1.15; // widths
    const bool index_decides = layer.when.reads(repeat_index) || layer.unless.reads(repeat_index);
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
    const Rect upright = turn == 0 ? frame.face : Transform::rotate(-turn, box.centre())(frame.face);
    const Rect face = layer.flip.given ? mirror_of(*this)(upright) : upright;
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
    const std::size_t first = picture.items.size();
    if (placed.workshop().marks_layers) {
        picture.add({Shape{}, Transform::rotate(turn, placed.box.centre())(placed.box)});
    }
    if (layer.shadow || layer.glow) {
        Picture content;
        draw_turned(placed, turn, content);
        const SharedPicture caster = share(std::move(content));
        draw_halo(layer.shadow, caster, placed, picture);
        draw_halo(layer.glow, caster, placed, picture);
        picture.add(Group{caster});
    } else {
        draw_turned(placed, turn, picture);
    }
    for (std::size_t n = first; n < picture.items.size(); ++n) {
        picture.items[n].source = layer.place;
        picture.items[n].allowed |= layer.allowed;
    }
}

void draw_in_frame(const Layer& layer, const Frame& frame, Picture& picture) {
    if (layer.repeat.given) {
        draw_repeats(layer, frame, picture);
    } else if (is_drawn(layer, frame.scope)) {
        draw_layer({layer, frame, box_of(layer, frame)}, picture);
    }
}

void draw_layers(const Layers& layers, const Frame& frame, Picture& picture) {
    for (const Layer& layer : layers) {
        Problems problems(frame.workshop.problems(), {.layer = layer.name}, layer.allowed);
        Frame own = frame.reporting_to(problems);
        own.layers = &layers;
        draw_in_frame(layer, own, picture);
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
