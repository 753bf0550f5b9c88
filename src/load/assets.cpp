#include "load/assets.h"

#include "input/iconify.h"
#include "input/json.h"

#include <set>

namespace pb {

namespace {

using IconSets = std::vector<IconSet>;

/// A package keeps it in info.json, beside the icons.
std::string credit_for(const IconSet& set, const Source& source, const Place& named_at, const Loading& loading) {
    const fs::path beside = source->path.parent_path() / "info.json";
    if (set.defaults.find("info") == nullptr && loading.files().has(beside)) {
        if (const Source info = loading.files().read_text(beside, named_at, loading.problems)) {
            return credit_of(read_json(info, loading.problems).value_or(Node{}), set.prefix);
        }
    }
    return credit_of(set.defaults["info"], set.prefix);
}

IconSets read_icon_sets(const std::vector<Value>& names, const Loading& loading) {
    Game& game = loading.game;
    IconSets sets;
    for (const Value& name : names) {
        const Source source = loading.text_of(name);
        if (auto set = source ? read_icon_set(source, loading.problems) : std::nullopt) {
            game.credits += game.credits.empty() ? "" : " ";
            game.credits += game.word("icon_credit", {{"set", credit_for(*set, source, name.place, loading)}});
            sets.push_back(std::move(*set));
        }
    }
    return sets;
}

std::string icon_in(const IconSets& sets, std::string_view name) {
    const std::size_t mark = name.find_first_of(":/");
    for (const IconSet& set : sets) {
        if (mark != std::string_view::npos && name.substr(0, mark) != set.prefix) {
            continue;
        }
        if (std::string svg = set.svg(name.substr(mark + 1)); !svg.empty()) {
            return svg;
        }
    }
    return "";
}

Strings icon_names_in(const IconSets& sets) {
    Strings names;
    for (const IconSet& set : sets) {
        for (const auto& [name, icon] : set.icons) {
            names.push_back(name);
        }
    }
    return names;
}

std::vector<fs::path> own_font_files(const Files& files) {
    std::vector<fs::path> fonts;
    for (const fs::path& folder : std::set{files.folder, files.root}) {
        files.watch(folder / "fonts");
        for (const fs::path& file : entries_of(folder / "fonts")) {
            if (files.may_read(file)) {
                files.watch(file);
                fonts.push_back(file);
            }
        }
    }
    return fonts;
}

void add_font_families(const Node& tree, std::set<std::string>& families) {
    if (!tree.text.empty() && folded(tree.key).ends_with("font")) {
        families.insert(tree.text);
    }
    for (const Node& item : tree.items) {
        add_font_families(item, families);
    }
}

} // namespace

void read_assets(const GameOptions& options, Loading& loading) {
    Assets& assets = loading.game.assets;
    loading.game.icons = fields_of(*options.icons);
    assets.find = [files = loading.files()](const Value& name, Problems& problems, Severity if_missing) {
        return files.find(node_of(name), problems, if_missing);
    };
    assets.has = [files = loading.files()](const Value& name) { return files.look_for(node_of(name)).has_value(); };

    assets.font_files = own_font_files(loading.files());
    if (const auto sets = std::make_shared<const IconSets>(read_icon_sets(options.icon_sets, loading));
        !sets->empty()) {
        assets.set_icon = [sets](std::string_view name) { return icon_in(*sets, name); };
        assets.set_icon_names = [sets] { return icon_names_in(*sets); };
    }
}

Strings named_font_families(const Node& tree, const Game& game) {
    std::set<std::string> families;
    add_font_families(tree, families);
    std::set<std::string> fields;
    std::ranges::transform(families, std::inserter(fields, fields.end()), folded);
    for (const Component& component : game.components) {
        const Rows* rows = game.bare ? nullptr : component.rows();
        if (rows == nullptr) {
            continue;
        }
        for (const std::string& name : rows->columns) {
            if (name.ends_with("font") || fields.contains("{" + name + "}")) {
                std::ranges::transform(rows->items, std::inserter(families, families.end()),
                                       [&](const Row& row) { return row.fields[name].text; });
            }
        }
    }
    std::erase_if(families,
                  [](const std::string& name) { return name.empty() || name.find('{') != std::string::npos; });
    return {families.begin(), families.end()};
}

} // namespace pb
