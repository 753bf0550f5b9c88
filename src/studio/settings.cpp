// What the page's forms are made from: the game's settings, and the declarations of its options.
#include "load/game_options.h"
#include "load/templates.h"
#include "studio/studio.h"
#include "studio/written.h"

namespace pb {
namespace {

/// The tree's shape, with true for each value that the edit may change where it stands.
PageJson own_values(const Node& node, const Edit& edit, std::map<const SourceFile*, bool>& known) {
    if (node.is_value() || node.items.empty()) {
        const auto [own, added] = known.try_emplace(node.place.file.get());
        return own->second = added ? edit.may_change(node.place.file) : own->second;
    }
    PageJson all = node.is_list() ? PageJson::array() : PageJson::object();
    for (const Node& item : node.items) {
        (node.is_list() ? all[all.size()] : all[item.key]) = own_values(item, edit, known);
    }
    return all;
}

/// The id of each layer's place, in the shape of the layers.
PageJson layer_places(const Node& holder) {
    PageJson all = PageJson::array();
    for (const Node* layer : holder["layer"].each()) {
        all.push_back({{"at", place_id(layer->place)}, {"layers", layer_places(*layer)}});
    }
    return all;
}

class OptionTables {
public:
    /// Its index in `all`.
    std::size_t add(const Schema& schema) {
        const auto [known, added] = indices_.try_emplace(&schema, indices_.size());
        const std::size_t index = known->second;
        if (!added) {
            return index;
        }
        PageJson options = PageJson::array();
        for (const Schema* part = &schema; part != nullptr; part = part->common ? &part->common() : nullptr) {
            for (const Option& option : part->options) {
                options.push_back(described(option));
            }
        }
        PageJson variants = PageJson::array();
        for (const Schema::Variant& variant : schema.variants) {
            variants.push_back({{"names", variant.names}, {"table", add(variant.schema())}});
        }
        const PageJson others = index_of(schema.others);
        all[index] = {{"options", options}, {"variants", variants}, {"open", schema.open}, {"others", others}};
        return index;
    }

    PageJson all = PageJson::array();

private:
    PageJson index_of(SchemaOf schema) { return schema != nullptr ? PageJson(add(schema())) : PageJson(); }

    PageJson described(const Option& option) {
        const Strings shapes = split("value choice flag list various table test tables named_tables lookups", ' ');
        const PageJson table = index_of(option.inner);
        return {{"name", option.name},
                {"form", option.form.description},
                {"holds", shapes.at(static_cast<std::size_t>(option.form.holds))},
                {"fallback", option.fallback},
                {"help", option.help},
                {"choices", option.choices},
                {"table", table}};
    }

    std::map<const Schema*, std::size_t> indices_;
};

} // namespace

Reply get_settings(Studio& studio, const Query& query) {
    const Snapshot now = studio.snapshot(query);
    const WrittenGame& written = written_of(*now.latest);
    Includes includes = written.includes;
    PageJson templates = PageJson::object();
    const Node flats = flat_templates(written.tree["template"], includes);
    for (const Node& flat : flats.items) {
        templates[flat.key] = {{"flat", json_of(flat)}, {"places", layer_places(flat)}};
    }
    std::map<const SourceFile*, bool> known;
    Problems told_when_loaded;
    const Node stock = includes.read_stock("documents", told_when_loaded);
    return json_reply({{"edition", now.latest->edition},
                       {"editable", !is_bare(written.file)},
                       {"values", json_of(written.tree)},
                       {"own", own_values(written.tree, Edit(folder_of_game(written.file)), known)},
                       {"templates", templates},
                       {"layouts", json_of(stock["layout"])}});
}

Reply get_options(Studio&, const Query&) {
    OptionTables tables;
    tables.add(schema_of<GameOptions>());
    return json_reply(tables.all);
}

} // namespace pb
