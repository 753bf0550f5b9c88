// The order in which tables and components are read: each after those that it names.
#include "load/components/component.h"
#include "load/components/rows.h"
#include "load/game_fields.h"

namespace pb {

namespace {

struct Declared {
    const Node* table = nullptr;
    const KindOfComponent* kind = nullptr; ///< null for a table of data
    Strings needs = {};
    FieldUses uses = {}; ///< of its formulas
};

void add_texts(const Node& node, Strings& texts) {
    texts.push_back(node.text);
    for (const Node& item : node.items) {
        add_texts(item, texts);
    }
}

/// The values of the options that name tables or components.
void add_needs(const Node& table, const Schema& schema, Strings& needs) {
    for (const Node& entry : table.items) {
        const Option* option = schema.find(entry.key);
        if (option != nullptr && option->form.refers) {
            add_texts(entry, needs);
        } else if (option != nullptr && option->inner != nullptr && option->form.holds == Holds::tables) {
            for (const Node& inner : entry.items) {
                add_needs(inner, option->inner(), needs);
            }
        }
    }
}

/// In the author's order: the game's own file first, then what it includes.
std::vector<Declared> declared_components(const Node& tree, Problems& problems) {
    const std::span<const KindOfComponent> kinds = kinds_of_component();
    std::vector<Declared> found;
    for (const Node& heading : tree.items) {
        const KindOfComponent* kind = heading.is_table() ? find_named(kinds, heading.key) : nullptr;
        for (std::size_t n = 0; kind != nullptr && n < heading.items.size(); ++n) {
            found.push_back({&heading.items[n], kind});
        }
    }
    std::ranges::stable_sort(found, {}, [&](const Declared& one) {
        const Place& place = one.table->key_place;
        return std::tuple(place.file != tree.place.file, place.file ? place.file->path : fs::path(), place.line);
    });
    std::set<std::string> taken;
    std::erase_if(found, [&](const Declared& one) { return !may_name_a_file(*one.table, taken, problems); });
    return found;
}

std::vector<Declared> everything_declared(const Node& tree, Problems& problems) {
    std::vector<Declared> all;
    for (std::size_t n = 0; tree["table"].is_table() && n < tree["table"].items.size(); ++n) {
        all.push_back({&tree["table"].items[n]});
    }
    std::ranges::move(declared_components(tree, problems), std::back_inserter(all));
    for (Declared& one : all) {
        if (one.table->find("games") == nullptr) { // or it names what other games have
            add_needs(*one.table, one.kind != nullptr ? one.kind->schema() : schema_of<RowOptions>(), one.needs);
        }
        one.uses = uses_of_formulas(*one.table);
    }
    return all;
}

void read_declared(const Declared& one, const Loading& of_game) {
    Problems problems(of_game.problems, {one.table->key});
    Loading loading = of_game.reporting_to(problems);
    if (one.kind == nullptr) {
        const auto options = read_options<RowOptions>(*one.table, loading.reader());
        loading.game.allowed[one.table->key] |= options.common.allowed;
        Rows rows = read_rows(*one.table, options, loading);
        loading.game.tables.push_back(std::move(rows));
        return;
    }
    Component component = one.kind->read(*one.table, loading);
    component.kind = one.kind->name;
    loading.game.components.push_back(std::move(component));
}

} // namespace

void read_components(Loading& loading) {
    Game& game = loading.game;
    std::vector<Declared> waiting = everything_declared(loading.draft.tree, loading.problems);
    std::map<std::string, std::size_t> positions;
    for (const Declared& one : waiting) {
        if (one.kind != nullptr) {
            positions.emplace(one.table->key, positions.size());
        }
    }

    const auto is_ready = [&](const Declared& one) {
        const auto counts_unread = [&](const TableUse& table) {
            return std::ranges::any_of(
                waiting, [&](const Declared& other) { return &other != &one && table.names(other.table->key); });
        };
        return std::ranges::none_of(one.uses.tables, counts_unread) &&
               std::ranges::none_of(one.needs, [&](const std::string& name) {
                   const bool means_a_table = same_key(name, one.table->key) && game.table(name) != nullptr;
                   return !means_a_table && std::ranges::any_of(waiting, [&](const Declared& other) {
                       return same_key(other.table->key, name);
                   });
               });
    };
    GameFormulas formulas(loading);
    while (!waiting.empty()) {
        Strings unread;
        std::ranges::transform(waiting, std::back_inserter(unread), [](const Declared& one) { return one.table->key; });
        formulas.settle(unread);
        auto next = std::ranges::find_if(
            waiting, [&](const Declared& one) { return is_ready(one) && !formulas.holds_up(one.uses); });
        if (next == waiting.end()) { // the field that it reads may be a column of its own
            next = std::ranges::find_if(waiting, is_ready);
        }
        if (next == waiting.end()) {
            next = waiting.begin();
            loading.problems.error("cycle", next->table->key_place,
                                   say("{0} ends up being made from itself", in_quotes(next->table->key)),
                                   say("give one of these components data of its own"));
        }
        read_declared(*next, loading);
        waiting.erase(next);
    }
    std::ranges::sort(game.components, {}, [&](const Component& component) { return positions[component.name]; });
    for (const Rows& table : game.tables) { // so that a layer may depend on whether it has any rows
        if (game.component(table.owner) == nullptr) {
            game.fields.set(folded(table.owner) + ".count", whole_number(static_cast<std::size_t>(table.total())));
        }
    }
    formulas.finish();
}

} // namespace pb
