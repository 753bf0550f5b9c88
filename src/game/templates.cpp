#include "game/templates.h"

#include "base/limits.h"
#include "game/includes.h"
#include "game/options.h"
#include "game/settings.h"

namespace pb {
namespace {

Node* named_layer(std::vector<Node>& layers, const std::string& name) {
    for (Node& layer : layers) {
        Node* inner = layer.find("layer");
        Node* found = layer["name"].text == name ? &layer
                      : inner != nullptr         ? named_layer(inner->items, name)
                                                 : nullptr;
        if (found != nullptr) {
            return found;
        }
    }
    return nullptr;
}

void add_layers(Template& layout, const Node& layers, bool extends) {
    for (const Node& layer : layers.is_list() ? layers.items : std::vector<Node>{}) {
        const std::string& name = layer["name"].text;
        Node* inherited = extends && !name.empty() ? named_layer(layout.layers, name) : nullptr;
        if (inherited == nullptr) {
            layout.layers.push_back(layer);
        } else if (layer.find("type") != nullptr && layer["type"].text != (*inherited)["type"].text) {
            *inherited = layer;
        } else {
            merge(*inherited, layer);
        }
    }
}

Template flatten(const Node& table, const Node& own, const Node& stock, int depth, Problems& problems) {
    const Settings settings(table, options::layout_template(), problems);
    settings.check();
    Template layout;
    if (const Node* name = table.find("extends")) {
        // A template that extends its own name builds on the stock one.
        const Node* parent = own.find(name->text) != nullptr && own.find(name->text) != &table ? own.find(name->text)
                                                                                               : stock.find(name->text);
        if (depth > limits::nesting || (parent == nullptr && same_key(name->text, table.key))) {
            problems.error("cycle", name->place, "the template " + in_quotes(name->text) + " ends up extending itself",
                           "remove this line");
        } else if (parent == nullptr) {
            Node all = stock;
            merge(all, own);
            problems.error("unknown-template", name->place, "there is no template " + in_quotes(name->text),
                           suggestion(name->text, all.keys()));
        } else {
            layout = flatten(*parent, parent == stock.find(name->text) ? stock : own, stock, depth + 1, problems);
        }
    }
    if (table["defaults"].is_table()) {
        merge(layout.defaults, table["defaults"]);
    }
    layout.canvas = settings.has("canvas") ? settings.size("canvas") : layout.canvas;
    add_layers(layout, table["layer"], settings.has("extends"));
    return layout;
}

Node read_stock_templates(const Game& game, const LanguageChoice& language, Problems& problems) {
    Node stock;
    for (const std::string& name : stock_names(game.files, "layouts")) {
        if (const auto file =
                read_with_includes(game.files.stock / "layouts" / (name + ".toml"), {}, game.files, problems)) {
            merge(stock, (*file)["template"]);
        }
    }
    translate(stock, language);
    return stock;
}

void check_layer(const Node& layer, Problems& problems) {
    const Node* type = layer.find("type");
    const Schema* schema = type != nullptr ? options::layer(type->text) : nullptr;
    if (type == nullptr) {
        problems.error("missing-key", layer.place, "this layer has no type",
                       "add type = \"text\", or another of: " + joined(options::layer_types(), ", "));
    } else if (schema == nullptr) {
        problems.error("bad-value", type->place, "there is no type of layer " + in_quotes(type->text),
                       suggestion(type->text, options::layer_types()));
    } else {
        Settings(layer, *schema, problems).check();
        if (const Node* fill = layer.find("fill"); fill != nullptr && fill->is_table()) {
            Settings(*fill, options::gradient(), problems).check();
        }
        check_layers(layer["layer"], problems);
        for (const Node& column : layer["column"].items) {
            Settings(column, options::table_column(), problems).check();
            check_layers(column["layer"], problems);
        }
    }
}

} // namespace

void check_layers(const Node& layers, Problems& problems) {
    for (const Node& layer : layers.items) {
        if (layers.is_list() && layer.is_table()) {
            check_layer(layer, problems);
        }
    }
}

void load_templates(Game& game, const LanguageChoice& language, Problems& problems) {
    const Node stock = read_stock_templates(game, language, problems);
    const Node& own = game.tree["template"];
    for (const Node* source : {&stock, &own}) {
        for (const Node& table : source->items) {
            const Template& layout = game.templates[folded(table.key)] = flatten(table, *source, stock, 0, problems);
            for (const Node& layer : layout.layers) {
                check_layer(layer, problems);
            }
        }
    }
}

const Template* find_template(const Game& game, const Node& name, Problems& problems) {
    if (const auto found = game.templates.find(folded(name.text)); found != game.templates.end()) {
        return &found->second;
    }
    Strings names;
    for (const auto& entry : game.templates) {
        names.push_back(entry.first);
    }
    problems.error("unknown-template", name.place, "there is no template " + in_quotes(name.text),
                   suggestion(name.text, names));
    return nullptr;
}

} // namespace pb
