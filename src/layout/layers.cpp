#include "layout/layer.h"

#include "base/limits.h"
#include "game/options.h"
#include "game/templates.h"

namespace pb {
namespace {

void draw_group(const Layer& layer, Picture& picture) {
    const Settings& settings = layer.settings;
    draw_panel(layer, picture);
    Node fields;
    for (const Node& field : settings.raw("fields").items) {
        Node value = interpolate(field, *layer.frame->scope, settings.problems());
        value.key = field.key;
        fields.set(std::move(value));
    }
    const Scope scope = layer.frame->scope->with(fields);
    Frame inner = *layer.frame;
    inner.scope = &scope;
    inner.box = settings.inset("padding", layer.box);
    ++inner.depth;
    Picture content;
    if (const Node name = settings.value("template"); !name.text.empty()) {
        if (inner.depth > limits::nesting) {
            settings.problems().error("cycle", name.place,
                                      "the template " + in_quotes(name.text) + " ends up drawing itself",
                                      "remove this line");
            *inner.layers_left = -1;
        } else if (const Template* layout = find_template(layer.studio().game(), name, settings.problems())) {
            draw_template(*layout, inner, content);
        }
    }
    draw_layers(settings.raw("layer").items, inner, content);
    picture.add(Group{share(std::move(content)), {}, clip_of(layer)});
}

void draw_content(const Layer& layer, Picture& picture) {
    using Draw = void (*)(const Layer&, Picture&);
    static const std::map<std::string_view, Draw> kinds{{"text", draw_text},         {"image", draw_image},
                                                        {"symbol", draw_symbol},     {"group", draw_group},
                                                        {"stack", draw_stack},       {"table", draw_table_layer},
                                                        {"odds", draw_table_layer},  {"piece", draw_piece_layer},
                                                        {"board", draw_board_layer}, {"terrain", draw_terrain_layer}};
    const auto found = kinds.find(layer.type);
    (found != kinds.end() ? found->second : draw_shape)(layer, picture);
}

} // namespace

Rect Layer::bleeding_box() const {
    constexpr double slack = 0.01;
    const Rect inner = frame->face.grown(-slack);
    const Rect outer = frame->face.grown(frame->bleed);
    if (frame->bleed == 0 || settings.number("rotate") != 0) {
        return box;
    }
    return Rect::spanning(
        {box.x <= inner.x ? std::min(box.x, outer.x) : box.x, box.y <= inner.y ? std::min(box.y, outer.y) : box.y},
        {box.right() >= inner.right() ? std::max(box.right(), outer.right()) : box.right(),
         box.bottom() >= inner.bottom() ? std::max(box.bottom(), outer.bottom()) : box.bottom()});
}

Role Layer::role() const {
    const std::string asked = settings.choice("role");
    if (!asked.empty()) {
        return asked == "art" ? Role::emblem : Role::background;
    }
    return is_one_of(type, "rect rectangle ellipse circle group stack") && box.area() > frame->face.area() * 0.45
               ? Role::background
               : Role::art;
}

std::optional<Layer> open_layer(const Node& table, const Frame& frame) {
    const Schema* schema = options::layer(table["type"].text);
    if (schema == nullptr) {
        return std::nullopt;
    }
    Problems& problems = frame.studio->problems();
    const Node* unless = table.find("unless");
    if (!matches(table["when"], *frame.scope, problems) ||
        (unless != nullptr && matches(*unless, *frame.scope, problems))) {
        check_fields(table, *frame.scope, problems);
        return std::nullopt;
    }
    const Settings settings(table, *schema, problems, frame.scope);
    return Layer{settings, table["type"].text, &frame, settings.inset("inset", settings.box("box", frame.box))};
}

int repeats_of(const Layer& layer) {
    const int count = layer.settings.count("repeat");
    if (count > limits::repeats) {
        layer.settings.problems().error("limit", layer.settings.value("repeat").place,
                                        "a layer is repeated more than the limit of 1,000 times", "lower the number");
        return 0;
    }
    return count;
}

Node repeat_fields(int n) { return nested({}, Node::of_text("repeat.index", std::to_string(n + 1))); }

void draw_layer(const Layer& layer, Picture& picture) {
    if (const int left = --*layer.frame->layers_left; left <= 0) {
        if (left == 0) {
            layer.settings.problems().error("limit", layer.settings.table().place,
                                            "a face has more than the limit of 50,000 layers", "repeat fewer");
        }
        return;
    }
    const double turn = layer.settings.number("rotate");
    const double opacity = layer.settings.number("opacity");
    const std::size_t first = picture.items.size();
    if (layer.studio().marks_layers) {
        picture.add({Shape{}, Transform::rotate(turn, layer.box.centre())(layer.box)});
    }
    if (turn == 0 && opacity == 1) {
        draw_content(layer, picture);
    } else {
        Picture content;
        draw_content(layer, content);
        picture.add(Group{share(std::move(content)), Transform::rotate(turn, layer.box.centre()), {}, opacity});
    }
    for (std::size_t n = first; n < picture.items.size(); ++n) {
        picture.items[n].source = layer.settings.table().place;
    }
}

void draw_layers(const std::vector<Node>& layers, const Frame& frame, Picture& picture) {
    for (const Node& table : layers) {
        if (table.find("repeat") == nullptr) {
            if (const auto layer = open_layer(table, frame)) {
                draw_layer(*layer, picture);
            }
            continue;
        }
        const Schema* schema = options::layer(table["type"].text);
        int count = 1;
        for (int n = 0; n < count && schema != nullptr && *frame.layers_left > 0; ++n) {
            const Node fields = repeat_fields(n);
            const Scope scope = frame.scope->with(fields);
            Frame inner = frame;
            inner.scope = &scope;
            auto layer = open_layer(table, inner);
            // A layer that is left out whatever its index may have no number to repeat by.
            if (n == 0 && (layer || table["when"].find("repeat.index") != nullptr ||
                           table["unless"].find("repeat.index") != nullptr)) {
                count = repeats_of({{table, *schema, frame.studio->problems(), &scope}, "", &inner, {}});
            }
            if (layer && n < count) {
                const Point step = layer->settings.has("step") ? layer->settings.point("step", frame.box.size())
                                                               : Point{layer->box.width * 1.15, 0};
                layer->box = layer->box.moved(step * n);
                draw_layer(*layer, picture);
            }
        }
    }
}

void draw_template(const Template& layout, const Frame& frame, Picture& picture) {
    Node defaults;
    const Scope scope = frame.scope->with(defaults);
    for (const Node& entry : layout.defaults.items) {
        if (const Node* given = frame.scope->find(entry.key); given == nullptr || given->text.empty()) {
            Node value = interpolate(entry, scope, frame.studio->problems());
            value.key = entry.key;
            defaults.set(std::move(value));
        }
    }
    Frame inner = frame;
    inner.scope = &scope;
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
