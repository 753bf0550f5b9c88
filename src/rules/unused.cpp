// Definitions that nothing names.
#include "rules/check.h"

namespace pb {
namespace {

/// Every value in the game, whole and word by word. A name that is not among them cannot be in use.
class Mentions {
public:
    void add(const std::string& text) {
        const std::string whole = folded(text);
        if (!names_.insert(whole).second) {
            return;
        }
        for (std::size_t at = 0; at < whole.size();) {
            const std::size_t end = std::min(whole.find_first_of(" \n{}[]().,:|/=*\"", at), whole.size());
            names_.insert(whole.substr(at, end - at));
            at = end + 1;
        }
        if (const std::size_t open = whole.find('{');
            open != std::string::npos && whole.find(' ') == std::string::npos) {
            patterns_.emplace(whole.substr(0, open),
                              whole.substr(whole.rfind('}') + 1)); // "card-{kind}" may name any card-...
        }
    }
    void add(const Node& node) {
        add(node.text);
        for (const Node& item : node.items) {
            add(item);
            add(is_one_of(node.key, "when unless where tiles") ? item.key : "");
        }
    }
    [[nodiscard]] bool has(const std::string& name) const {
        return names_.contains(folded(name)) || std::ranges::any_of(patterns_, [&](const auto& ends) {
                   return ends.first.size() + ends.second.size() > 1 && name.starts_with(ends.first) &&
                          name.ends_with(ends.second);
               });
    }

private:
    std::set<std::string> names_;
    std::set<std::pair<std::string, std::string>> patterns_;
};

Mentions mentions_in(const Game& game) {
    Mentions mentions;
    for (const Node& part : game.tree.items) {
        for (const Node& entry : part.items) {
            if (part.key == "terrain") {
                Node unnamed = entry;
                unnamed.erase("name"); // which may be only its key
                mentions.add(unnamed);
            } else if (part.key != "words" && !(part.key == "lookup" && entry.key == "terrain")) {
                mentions.add(entry);
            }
        }
        mentions.add(part.text);
    }
    for (const auto& [name, layout] : game.templates) { // the stock ones read lookups and name each other
        mentions.add(layout.defaults);
        std::ranges::for_each(layout.layers, [&](const Node& layer) { mentions.add(layer); });
    }
    const auto add_rows = [&](const Rows& rows) {
        std::ranges::for_each(rows.items, [&](const Row& row) { mentions.add(row.fields); });
    };
    std::ranges::for_each(game.tables, [&](const auto& table) { add_rows(table.second); });
    for (const Component& component : game.components) {
        if (const auto* board = std::get_if<Board>(&component.content)) {
            std::ranges::for_each(board->cells, [&](const BoardCell& cell) { mentions.add(cell.terrain); });
        } else if (const auto* document = std::get_if<Document>(&component.content)) {
            std::ranges::for_each(document->sources, [&](const Source& source) { mentions.add(source->text); });
        } else {
            add_rows(*component.rows());
        }
    }
    return mentions;
}

} // namespace

void check_unused(const Game& game, Problems& problems) {
    // What lies outside the game's folder is stock, or shared with other games.
    const auto is_own = [&](const Node& node) {
        return node.key_place.file && !node.key_place.file->stock &&
               node.key_place.file->path.lexically_normal()
                       .lexically_relative((game.files.folder / ".").lexically_normal())
                       .string()
                       .find("..") != 0;
    };
    std::optional<Mentions> mentions;
    for (const std::string& kind : split("template lookup terrain landmark theme icons table figure layout", ' ')) {
        for (const Node& entry : game.tree[kind].items) {
            const bool implied = is_one_of(
                entry.key, "side type terrain clear staff line road river bridge stream track railway ford token "
                           "counter standee die box pip terrain-tile rules");
            if (implied || !is_own(entry) || !std::ranges::all_of(entry.items, is_own)) {
                continue;
            }
            if (!mentions) {
                mentions = mentions_in(game);
            }
            if (!mentions->has(entry.key)) {
                problems.warning("unused", entry.key_place,
                                 "the " + (kind == "icons" ? "icon" : kind) + " " + in_quotes(entry.key) +
                                     " is never used",
                                 "use it, or remove it");
            }
        }
    }
}

} // namespace pb
