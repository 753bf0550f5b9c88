#include "load/layers/layer.h"

namespace pb {
namespace {

constexpr std::array<Keyword<LayerRole>, 2> layer_roles{
    {{"background", LayerRole::background}, {"art", LayerRole::art}}};

constexpr std::array<Keyword<Flip>, 4> flips{
    {{"none", Flip::none}, {"horizontal", Flip::horizontal}, {"vertical", Flip::vertical}, {"both", Flip::both}}};

std::optional<int> parse_repeats(const Node& node, const Type<int>&, const Asked& asked) {
    const int count = types::count.read(node, asked).value_or(0);
    if (count <= limits::repeats) {
        return count;
    }
    asked.reader.problems.error("limit", node.place, say("a layer is repeated more than the limit of 1,000 times"),
                                say("lower the number"));
    return 0;
}

/// The options of every layer.
struct AnyLayer {
    Layer layer;
    std::string type;
};

void declare(Options& options, AnyLayer& any) {
    Layer& layer = any.layer;
    options.title("Every layer");
    layer.place = options.place();
    options.add("type", any.type, types::text, "", "One of the types below.");
    options.add("name", layer.name, types::text, "",
                "Lets a template that extends this one change the layer, and text flow `around` it.");
    options.add("box", layer.box, types::box, "",
                "From the top left of the cut piece or the group. Without it, the whole of that.");
    options.add("inset", layer.inset, types::insets, "",
                "Shrinks the box: all round, `[down, across]` or `[top, right, bottom, left]`.");
    options.add("rotate", layer.rotate, types::number, "0", "Degrees clockwise, about the box's centre.");
    options.add("flip", layer.flip, types::choice(flips), "none",
                "Mirrors it in its box: `horizontal` swaps left and right.");
    options.add("opacity", layer.opacity, types::share, "1", "0 is invisible.");
    declare_halos(options, layer);
    options.add("when", layer.when, types::matcher, "", "Draws it only for rows that match.");
    options.add("unless", layer.unless, types::matcher, "", "Leaves it out for rows that match.");
    options.add("repeat", layer.repeat, Type<int>{forms::count, parse_repeats, true}, "1",
                "Draws it this many times. `{repeat.index}` counts from 1.");
    options.add("step", layer.step, types::point, "",
                "From one repeat to the next. Without it, they stand in a row, a little apart.");
    options.add("width", layer.width, types::length, "", "In a stack: a fixed width.");
    options.add("height", layer.height, types::length, "", "In a stack: a fixed height.");
    options.add("grow", layer.grow, types::flag, "false", "In a stack: takes the room that is left.");
    options.add("role", layer.role, types::choice(layer_roles), "",
                "`background` is dropped to save ink and `art` is kept. Without it, large shapes are backgrounds.");
    options.add("allow", layer.allowed, types::allowed, "",
                "The codes of warnings that it and the layers in it are not to raise.");
}

template <class Kind> const Schema& layer_kind_schema() {
    static const Schema schema = [] {
        Schema own = schema_of<Kind>();
        own.title = "`type = \"" + std::string(Kind::type) + "\"`";
        own.common = schema_of<AnyLayer>;
        return own;
    }();
    return schema;
}

struct KindOfLayer {
    std::string_view name;
    std::string_view other_name;
    void (*read)(Options&, AnyLayerKind&);
    SchemaOf schema;
};

template <class Kind> constexpr KindOfLayer kind_of_layer() {
    return {Kind::type, Kind::other_name,
            [](Options& options, AnyLayerKind& kind) { declare(options, kind.emplace<Kind>()); },
            layer_kind_schema<Kind>};
}

#define PB_KIND_OF_LAYER(Kind) kind_of_layer<Kind>(),
constexpr std::array kinds_of_layer{PB_EACH_LAYER_KIND(PB_KIND_OF_LAYER)};
#undef PB_KIND_OF_LAYER

const KindOfLayer* find_layer_kind(const Node& table, Problems& problems) {
    const Node* type = table.find("type");
    if (type == nullptr) {
        problems.error("missing-key", table.place, say("this layer has no type"),
                       say(R"(add type = "text", or another of: {0})", joined(names_in(kinds_of_layer), ", ")));
        return nullptr;
    }
    for (const KindOfLayer& kind : kinds_of_layer) {
        if (!type->text.empty() && (same_key(kind.name, type->text) || same_key(kind.other_name, type->text))) {
            return &kind;
        }
    }
    problems.error("bad-value", type->place, say("there is no type of layer {0}", in_quotes(type->text)),
                   suggestion(type->text, names_in(kinds_of_layer)));
    return nullptr;
}

std::optional<Layers> parse_layers(const Node& list, const Type<Layers>&, const Asked& asked) {
    Layers layers;
    for (const Node& table : list.items) {
        if (auto layer = read_layer(table, asked.reader)) {
            layers.push_back(std::move(*layer));
        }
    }
    return layers;
}

} // namespace

constexpr Type<Layers> types::layers{forms::tables, parse_layers, false, layer_schema};

std::optional<Layer> read_layer(const Node& table, const Reader& reader) {
    const KindOfLayer* kind = find_layer_kind(table, reader.problems);
    if (kind == nullptr) {
        return std::nullopt;
    }
    AnyLayer any;
    Layer& layer = any.layer;
    Reader own = reader;
    own.uses = &layer.uses;
    Options options(table, own);
    declare(options, any);
    kind->read(options, layer.kind);
    options.finish();
    if (layer.name.empty()) {
        layer.name = any.type;
    }
    if (reader.uses != nullptr) {
        reader.uses->add(layer.uses);
    }
    return std::move(layer);
}

const Schema& layer_schema() {
    static const Schema schema = [] {
        Schema any = schema_of<AnyLayer>();
        any.id = "layer";
        for (const KindOfLayer& kind : kinds_of_layer) {
            any.variants.push_back({{std::string(kind.name)}, kind.schema});
            if (!kind.other_name.empty()) {
                any.variants.back().names.emplace_back(kind.other_name);
            }
        }
        return any;
    }();
    return schema;
}

} // namespace pb
