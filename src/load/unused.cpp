#include "load/unused.h"

#include "load/idle_fields.h"

#include <set>

namespace pb {

namespace {

/// Values, whole and word by word. A name that is not among them cannot be in use.
class Mentions {
public:
    void add(const std::string& text) {
        const std::string whole = folded(text);
        if (!names_.insert(whole).second) {
            return;
        }
        add_parts(whole, " \n{}[]().,;:|/=*&+<>'\"");
        add_parts(whole, "{}.|"); // a name may have spaces, as in {card type.colour}
        // "card-{kind}" may name any card-...
        if (const std::size_t open = whole.find('{'); open != std::string::npos) {
            const std::string start = whole.substr(0, open);
            const std::string end = whole.substr(whole.rfind('}') + 1);
            if ((whole.compare(open, 2, "{=") == 0 ? start + end : whole).find(' ') == std::string::npos) {
                patterns_.emplace(start, end);
            }
        }
    }

    void add(const Node& node) {
        add(node.text);
        const bool keys_name = !node.items.empty() && is_one_of(folded(node.key), "when unless where tiles");
        for (const Node& item : node.items) {
            add(item);
            if (keys_name) {
                add(item.key);
            }
        }
    }

    void add(const Rows& rows) {
        for (const Row& row : rows.items) {
            for (const Field& field : row.fields.items) {
                add(field.value.text);
            }
        }
    }

    [[nodiscard]] bool has(const std::string& name) const {
        return names_.contains(folded(name)) || std::ranges::any_of(patterns_, [&](const auto& ends) {
                   return ends.first.size() + ends.second.size() > 1 && name.starts_with(ends.first) &&
                          name.ends_with(ends.second);
               });
    }

private:
    void add_parts(std::string_view whole, std::string_view separators) {
        for (std::size_t at = 0; at < whole.size();) {
            const std::size_t end = std::min(whole.find_first_of(separators, at), whole.size());
            names_.emplace(trimmed(whole.substr(at, end - at)));
            at = end + 1;
        }
    }

    std::set<std::string> names_;
    std::set<std::pair<std::string, std::string>> patterns_;
};

void add_tree(const Node& tree, Mentions& mentions) {
    for (const Node& part : tree.items) {
        mentions.add(part.text);
        for (const Node& entry : part.items) {
            if (same_key(part.key, "terrain")) {
                Node unnamed = entry;
                unnamed.erase("name"); // which may be only its key
                mentions.add(unnamed);
            } else if (!same_key(part.key, "words") &&
                       !(same_key(part.key, "lookup") && same_key(entry.key, "terrain"))) {
                mentions.add(entry);
            }
        }
    }
}

void add_data(const Game& game, Mentions& mentions) {
    for (const Rows& table : game.tables) {
        mentions.add(table);
    }
    for (const Component& component : game.components) {
        if (const auto* board = std::get_if<Board>(&component.content)) {
            std::ranges::for_each(board->cells, [&](const BoardCell& cell) { mentions.add(cell.terrain); });
        } else if (const auto* document = std::get_if<Document>(&component.content)) {
            std::ranges::for_each(document->sources, [&](const Source& source) { mentions.add(source->text); });
        } else if (const Rows* rows = component.rows()) {
            mentions.add(*rows);
        }
    }
}

/// What lies outside the game's folder is stock, or shared with other games.
bool is_games_own(const Node& node, const Files& files) {
    const Source& file = node.key_place.file;
    return file && !file->stock &&
           !to_text(file->path.lexically_normal().lexically_relative((files.folder / ".").lexically_normal()))
                .starts_with("..");
}

struct Definitions {
    const Node& table;
    Sentence<1> complaint;
};

struct Definition {
    const Node* entry;
    Sentence<1> complaint;
};

std::vector<Definition> own_definitions(const Node& terrains, const Loading& loading) {
    constexpr std::string_view implied = "side type terrain clear staff line road river bridge stream track railway "
                                         "ford token counter standee die box pip terrain-tile rules";
    const Node& tree = loading.draft.tree;
    const auto is_own = [&](const Node& node) { return is_games_own(node, loading.files()); };
    std::vector<Definition> found;
    for (const Definitions& kind :
         std::initializer_list<Definitions>{{tree["template"], sentence("the template {0} is never used")},
                                            {tree["lookup"], sentence("the list {0} is never used")},
                                            {terrains, sentence("the terrain {0} is never used")},
                                            {tree["landmark"], sentence("the landmark {0} is never used")},
                                            {loading.themes, sentence("the theme {0} is never used")},
                                            {tree["icons"], sentence("the icon {0} is never used")},
                                            {tree["table"], sentence("the table {0} is never used")},
                                            {tree["figure"], sentence("the figure {0} is never used")},
                                            {tree["layout"], sentence("the layout {0} is never used")}}) {
        for (const Node& entry : kind.table.items) {
            if (!is_one_of(entry.key, implied) && is_own(entry) && std::ranges::all_of(entry.items, is_own)) {
                found.push_back({&entry, kind.complaint});
            }
        }
    }
    return found;
}

/// Such as `terrain.las`, in a game that prints "Las" for `wood`.
void find_translated_terrains(const Node& terrains, const Loading& loading, std::vector<Problem>& found) {
    for (const Node& entry : terrains.items) {
        const auto meant = std::ranges::find_if(loading.game.terrains, [&](const Terrain& other) {
            return same_key(other.title, entry.key) && !same_key(other.name, entry.key);
        });
        if (meant != loading.game.terrains.end() && is_games_own(entry, loading.files()) &&
            entry.find("key") == nullptr && entry.find("draw") == nullptr) {
            found.push_back({Severity::warning, "unused", entry.key_place,
                             say("the terrain {0} is never used", in_quotes(entry.key)),
                             say("did you mean {0}?", in_quotes(meant->name))});
        }
    }
}

} // namespace

std::vector<Problem> find_unused(const Node& terrains, const Node& stock_templates, const Loading& loading) {
    std::vector<Definition> unnamed = own_definitions(terrains, loading);
    Mentions mentions;
    // The data can be large, so it is searched only for what the game file does not name.
    const auto search = [&](const auto& add_more) {
        if (!unnamed.empty()) {
            add_more();
            std::erase_if(unnamed, [&](const Definition& one) { return mentions.has(one.entry->key); });
        }
    };
    search([&] { add_tree(loading.draft.tree, mentions); });
    search([&] { mentions.add(stock_templates); });
    search([&] { add_data(loading.game, mentions); });

    std::vector<Problem> warnings;
    warnings.reserve(unnamed.size());
    for (const auto& [entry, complaint] : unnamed) {
        warnings.push_back({Severity::warning, "unused", entry->key_place, say(complaint, in_quotes(entry->key)),
                            say("use it, or remove it")});
    }
    find_translated_terrains(terrains, loading, warnings);
    std::ranges::move(find_idle_fields(stock_templates, loading), std::back_inserter(warnings));
    return warnings;
}

} // namespace pb
