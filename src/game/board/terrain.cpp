// The definitions that boards share: terrains and themes.
#include "base/limits.h"
#include "game/board/load_board.h"
#include "game/includes.h"
#include "game/options.h"

namespace pb {
namespace {

/// A key that is none of ours is a trait of the game's own, unless it looks like one of ours mistyped.
void check_terrain(const Node& terrain, Problems& problems) {
    Node declared = terrain;
    std::erase_if(declared.items, [](const Node& entry) {
        return options::terrain().find(entry.key) == nullptr &&
               (entry.key.size() < 4 || !did_you_mean(entry.key, options::terrain().names()));
    });
    Settings(declared, options::terrain(), problems).check();
    const Node* key = terrain.find("key");
    if (key != nullptr && (character_count(key->text) != 1 || key->text == "-" || trimmed(key->text).empty())) {
        problems.error("bad-value", key->place, "a terrain's key is one character, not " + in_quotes(key->text),
                       "use a letter or a sign other than -, which leaves a cell out");
    }
    if (parse_count(terrain["level"].text) > 9) {
        problems.error("bad-value", terrain["level"].place, "a terrain's level is 9 at most", "count levels from 1");
    }
}

void inherit_traits(Node& terrain, const Node& all, Problems& problems) {
    const Node parts = terrain["with"];
    for (const Node* name : parts.each()) {
        const Node* part = all.find(name->text);
        if (part == nullptr) {
            problems.error("unknown-terrain", name->place, "there is no terrain " + in_quotes(name->text),
                           suggestion(name->text, all.keys()));
            continue;
        }
        for (const Node& trait : part->items) {
            if (!is_one_of(trait.key, "key name draw with fill pattern symbol colour") &&
                terrain.find(trait.key) == nullptr) {
                terrain.items.push_back(trait);
            }
        }
    }
}

} // namespace

void load_terrains(Game& game, Problems& problems) {
    Node* terrains = game.tree.find("terrain");
    if (terrains == nullptr || !terrains->is_table()) {
        return;
    }
    const Node written = *terrains;
    for (Node& terrain : terrains->items) {
        check_terrain(terrain, problems);
        if (terrain.is_table()) {
            inherit_traits(terrain, written, problems);
        }
        if (terrain.is_table() && terrain.find("name") == nullptr) {
            terrain.set(Node::of_text("name", capitalised(replaced(terrain.key, "-", " ")), terrain.key_place));
        }
    }
    Node lookup = *terrains;
    merge(lookup, game.tree["lookup"]["terrain"]);
    merge(game.tree, nested({"lookup"}, std::move(lookup)));
}

void load_themes(Game& game, Problems& problems) {
    for (const Node& theme : game.tree["theme"].items) {
        Settings(theme, options::theme(), problems).check();
    }
    Node stock;
    for (const std::string& name : stock_names(game.files, "themes")) {
        merge(stock, read_with_includes(game.files.stock / "themes" / (name + ".toml"), {}, game.files, problems)
                         .value_or(Node{})["theme"]);
    }
    if (game.tree["theme"].is_table()) {
        merge(stock, game.tree["theme"]);
    }
    stock.key = "theme";
    game.tree.set(std::move(stock));
}

Node resolve_theme(const Node& name, Ink ink, const Game& game, Problems& problems) {
    const Node& themes = game.tree["theme"];
    std::vector<const Node*> chain;
    for (const Node* link = &name; link != nullptr; link = chain.back()->find("extends")) {
        const Node* theme = themes.find(link->text);
        if (theme == nullptr || chain.size() > limits::nesting) {
            problems.error(theme == nullptr ? "unknown-theme" : "cycle", link->place,
                           theme == nullptr ? "there is no theme " + in_quotes(link->text)
                                            : "this theme ends up extending itself",
                           suggestion(link->text, themes.keys()));
            break;
        }
        chain.push_back(theme);
    }
    Node whole = themes["staff"];
    for (auto theme = chain.rbegin(); theme != chain.rend() && (*theme)->is_table(); ++theme) {
        merge(whole, **theme);
    }
    if (ink == Ink::mono) {
        Node line = themes["line"];
        line.erase("font");
        merge(whole, line);
    }
    return whole;
}

} // namespace pb
