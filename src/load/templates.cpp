#include "load/templates.h"

#include "load/game_options.h"
#include "load/layers/layer.h"

namespace pb {

namespace {

/// Its layers are read only once those that it extends have been changed by its own.
struct TemplateOptions {
    Subtree layers;
    std::optional<Value> extends;
    Subtree defaults;
    std::optional<Size> canvas;
};

void declare(Options& options, TemplateOptions& own) {
    options.title("`[template.NAME]`");
    options.add("layer", own.layers, types::subtree(forms::tables, layer_schema), "",
                "`[[template.NAME.layer]]`: the layers, painted in order.");
    options.add("extends", own.extends, types::value, "",
                "A template to build on. A layer with the `name` of one of its layers changes that one.");
    options.add("defaults", own.defaults, types::subtree(forms::table), "",
                "Values for fields that are missing or blank.");
    options.add("canvas", own.canvas, types::size, "", "The size for which it was drawn. It is scaled to the piece.");
}

/// A template with all that it extends.
struct FlatTemplate {
    std::vector<Node> layers;
    Node defaults;
    std::optional<Size> canvas;
    Node written_canvas;
};

Node* named_layer(std::vector<Node>& layers, const std::string& name) {
    for (Node& layer : layers) {
        if (layer["name"].text == name) {
            return &layer;
        }
        Node* inner = layer.find("layer");
        if (Node* found = inner != nullptr ? named_layer(inner->items, name) : nullptr) {
            return found;
        }
    }
    return nullptr;
}

void lay_over(FlatTemplate& flat, const TemplateOptions& own) {
    merge(flat.defaults, *own.defaults);
    flat.canvas = own.canvas ? own.canvas : flat.canvas;
    for (const Node& layer : own.layers->items) {
        const std::string& name = layer["name"].text;
        Node* inherited = own.extends && !name.empty() ? named_layer(flat.layers, name) : nullptr;
        if (inherited == nullptr) {
            flat.layers.push_back(layer);
        } else if (layer.find("type") != nullptr && layer["type"].text != (*inherited)["type"].text) {
            *inherited = layer;
        } else {
            merge(*inherited, layer);
        }
    }
}

/// `heirs` extend it, each through the next.
FlatTemplate flatten(const Node& table, const Node& own, const Node& stock, std::vector<const Node*> heirs,
                     const Reader& reader) {
    heirs.push_back(&table);
    const auto options = read_options<TemplateOptions>(table, reader);
    FlatTemplate flat;
    if (const auto& name = options.extends) {
        // A template that extends its own name builds on the stock one.
        const Node* sibling = own.find(name->text);
        const bool from_stock = sibling == nullptr || sibling == &table;
        const Node* parent = from_stock ? stock.find(name->text) : sibling;
        if (heirs.size() > limits::nesting) {
            reader.problems.error("limit", name->place, say("templates extend one another deeper than the limit of 64"),
                                  say("merge some of them"));
        } else if (std::ranges::count(heirs, parent) > 0 || (parent == nullptr && same_key(name->text, table.key))) {
            reader.problems.error("cycle", name->place,
                                  say("the template {0} ends up extending itself", in_quotes(name->text)),
                                  say("remove this line"));
        } else if (parent == nullptr) {
            Strings known = stock.keys();
            std::ranges::move(own.keys(), std::back_inserter(known));
            reader.problems.error("unknown-template", name->place,
                                  say("there is no template {0}", in_quotes(name->text)),
                                  suggestion(name->text, known));
        } else {
            flat = flatten(*parent, from_stock ? stock : own, stock, heirs, reader);
        }
    }
    lay_over(flat, options);
    flat.written_canvas = options.canvas ? table["canvas"] : flat.written_canvas;
    return flat;
}

Template template_of(const std::string& name, const FlatTemplate& flat, Reader reader) {
    Template layout{folded(name), {}, {}, flat.canvas, {}};
    reader.uses = &layout.uses;
    for (const Node& entry : flat.defaults.items) {
        layout.defaults.push_back({entry.key, phrase_of(entry, reader)});
    }
    for (const Node& table : flat.layers) {
        if (auto layer = read_layer(table, reader)) {
            layout.layers.push_back(std::move(*layer));
        }
    }
    return layout;
}

} // namespace

const Schema& template_schema() { return schema_of<TemplateOptions>(); }

Node flat_templates(const Node& own, Includes& includes) {
    Problems told_when_loaded;
    const Node stock = includes.read_stock("layouts", told_when_loaded)["template"];
    Node all;
    for (const Node* source : {&stock, &own}) {
        for (const Node& table : source->items) {
            FlatTemplate flat = flatten(table, *source, stock, {}, {told_when_loaded});
            Node whole;
            whole.key = folded(table.key);
            flat.defaults.key = "defaults";
            if (flat.canvas) {
                whole.set(flat.written_canvas);
            }
            if (!flat.defaults.items.empty()) {
                whole.set(flat.defaults);
            }
            whole.set({Node::Kind::list, "layer", "", std::move(flat.layers), {}, {}});
            all.set(std::move(whole));
        }
    }
    return all;
}

Node read_templates(const Node& own, Loading& loading) {
    const Node files = translated(loading.includes().read_stock("layouts", loading.problems), schema_of<GameOptions>(),
                                  loading.draft.language, loading.problems);
    const Node& stock = files["template"];
    for (const Node* source : {&stock, &own}) {
        for (const Node& table : source->items) {
            if (source == &own || own.find(table.key) == nullptr) {
                loading.game.templates.push_back(
                    template_of(table.key, flatten(table, *source, stock, {}, loading.reader()), loading.reader()));
            }
        }
    }
    std::ranges::sort(loading.game.templates, {}, &Template::name);
    return stock;
}

} // namespace pb
