#include "game/components.h"

#include "game/board/load_board.h"
#include "game/options.h"
#include "game/rows.h"
#include "game/settings.h"

namespace pb {
namespace {

/// In the author's order: the game's own file first, then what it includes.
std::vector<Component> declared_components(const Game& game, Problems& problems) {
    std::vector<Component> found;
    for (const Node& kind : game.tree.items) {
        for (const Node& table : is_component_kind(kind.key) && kind.is_table() ? kind.items : std::vector<Node>{}) {
            Component& component = found.emplace_back();
            component.name = table.key;
            component.kind = folded(kind.key);
            component.table = table;
        }
    }
    std::ranges::stable_sort(found, {}, [&](const Component& component) {
        const Place& place = component.table.key_place;
        return std::tuple(place.file != game.tree.place.file, place.file ? place.file->path : fs::path(), place.line);
    });
    std::set<std::string> taken;
    std::erase_if(found, [&](const Component& component) { return !check_name(component.table, taken, problems); });
    return found;
}

/// The components of the same game that must be read before this one.
Strings needs_of(const Node& table) {
    Strings names;
    for (const char* key : {"from", "board", "marker", "for", "objects"}) {
        names.push_back(table.find("games") == nullptr ? table[key].text : "");
    }
    for (const Node& place : table["place"].items) {
        names.push_back(place["from"].text);
    }
    for (const Node* row : table["modules"].each()) {
        for (const Node* module : row->each()) {
            names.push_back(module->text);
        }
    }
    return names;
}

void load_component(Component component, const Loading& loading) {
    const Scope scope = loading.game.scope();
    const Settings common(component.table, options::component(), loading.problems, &scope);
    component.title = common.has("title") ? common.text("title")
                                          : capitalised(replaced(replaced(component.name, "-", " "), "_", " "));
    component.note = common.text("note");
    component.in_kit = common.flag("kit") && !common.flag("figure");
    component.scenario = common.text("scenario");
    if (component.kind == "board") {
        component.content = load_board(component, loading);
    } else if (component.kind == "track") {
        component.content = load_tracks(component, loading);
    } else if (component.kind == "document") {
        component.content = load_document(component, loading);
    } else if (component.kind == "net") {
        component.content = load_nets(component, loading);
    } else {
        component.content = load_pieces(component, loading);
    }
    loading.game.components.push_back(std::move(component));
}

} // namespace

// A name becomes a file's name, so it may hold nothing that a path gives meaning to.
bool check_name(const Node& table, std::set<std::string>& taken, Problems& problems) {
    const std::string name = folded(table.key);
    const auto unsafe = [](char byte) {
        return (byte >= 0 && byte < ' ') || std::string_view(R"(/\:*?"<>|,)").find(byte) != std::string_view::npos;
    };
    if (name.empty() || name.starts_with('.') || name.size() > 100 || std::ranges::any_of(table.key, unsafe)) {
        problems.error("bad-name", table.key_place,
                       in_quotes(table.key) + " cannot be a component's name, as it names a file",
                       "use up to 100 letters, digits and hyphens; put the full name in title");
    } else if (name == "kit") {
        problems.error("bad-name", table.key_place, "a component cannot be named \"kit\"",
                       "kit.pdf holds the whole game; choose another name");
    } else if (!taken.insert(name).second) {
        problems.error("duplicate-name", table.key_place, "two components are named " + in_quotes(table.key),
                       "each names a file, so rename one");
    } else if (!table.is_table()) {
        problems.error("bad-value", table.key_place, in_quotes(table.key) + " stands where a component's name belongs",
                       "give the heading a name, in single brackets, such as [cards.deck]");
    } else {
        return true;
    }
    return false;
}

bool is_component_kind(std::string_view key) {
    return is_one_of(folded(key), "cards counters tokens tiles standees aid board track net document");
}

Duplex duplex_named(std::string_view word) {
    return word == "short"  ? Duplex::short_edge
           : word == "fold" ? Duplex::fold
           : word == "none" ? Duplex::none
                            : Duplex::long_edge;
}

Ink ink_named(std::string_view word) { return word == "low" ? Ink::low : word == "mono" ? Ink::mono : Ink::full; }

void load_components(const Loading& loading) {
    for (const Node& table : loading.game.tree["table"].items) {
        const Settings settings(table, options::rows(), loading.problems);
        settings.check();
        loading.game.tables[folded(table.key)] = load_rows(settings, {}, loading.game, loading.language);
    }
    std::vector<Component> waiting = declared_components(loading.game, loading.problems);
    std::map<std::string, std::size_t> order;
    for (const Component& component : waiting) {
        order.emplace(folded(component.name), order.size());
    }
    const auto is_ready = [&](const Component& component) {
        return std::ranges::all_of(needs_of(component.table), [&](const std::string& name) {
            return !order.contains(folded(name)) || loading.game.component(name) != nullptr;
        });
    };
    while (!waiting.empty()) {
        auto next = std::ranges::find_if(waiting, is_ready);
        if (next == waiting.end()) {
            next = waiting.begin();
            loading.problems.error("cycle", next->table.key_place,
                                   in_quotes(next->name) + " ends up being made from itself",
                                   "give one of these components data of its own");
        }
        load_component(std::move(*next), loading);
        waiting.erase(next);
    }
    std::ranges::sort(loading.game.components, {},
                      [&](const Component& component) { return order[folded(component.name)]; });
}

} // namespace pb
