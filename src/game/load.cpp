#include "game/load.h"

#include "base/quantity.h"
#include "game/board/load_board.h"
#include "game/includes.h"
#include "game/options.h"
#include "game/scenarios.h"
#include "game/templates.h"
#include "input/iconify.h"
#include "input/json.h"
#include "input/table.h"
#include "input/tiled.h"

namespace pb {
namespace {

constexpr int newest_format = 1;

bool is_bare(const fs::path& path) { return is_table_file(path) || is_tiled_file(path); }

fs::path parent_of(const fs::path& folder) { return (folder / "..").lexically_normal(); }

/// What a game file would say about a lone table or map.
Node bare_tree(const fs::path& file, const Files& files, Problems& problems) {
    const Place place{make_source(file, "")};
    Node tree = is_tiled_file(file)
                    ? read_with_includes(files.stock / "terrain.toml", {}, files, problems).value_or(Node{})
                    : Node{};
    merge(tree, is_tiled_file(file)
                    ? nested({"board", "map"}, Node::of_text("tiled", file.filename().string(), place))
                    : nested({"cards", "cards"}, Node::of_text("data", file.filename().string(), place)));
    tree.place = place;
    return tree;
}

std::optional<Node> read_tree(const fs::path& file, const Game& game, Problems& problems) {
    const fs::path shared_file = parent_of(game.files.folder) / "punchboard.toml";
    auto tree = is_file(shared_file) && game.files.may_read(shared_file)
                    ? read_with_includes(shared_file, {}, game.files, problems)
                    : Node{};
    const auto own =
        game.bare ? bare_tree(file, game.files, problems) : read_with_includes(file, {}, game.files, problems);
    if (!tree || !own) {
        return std::nullopt;
    }
    merge(*tree, *own);
    tree->place = own->place;
    return tree;
}

void apply_command_line(Node& tree, const LoadOptions& options) {
    for (const Node& setting : options.print.items) {
        merge(tree, nested({"print"}, setting));
        for (Node& kind : tree.items) {
            for (std::size_t n = 0; is_component_kind(kind.key) && n < kind.items.size(); ++n) {
                kind.items[n].erase(setting.key);
            }
        }
    }
    for (const Node& assignment : options.overrides) {
        merge(tree, assignment);
    }
}

/// English, then the game's language, each from the stock and from the game's folder; then the game file's own words.
void load_words(Game& game, Problems& problems) {
    Node words;
    words.key = "words";
    for (const std::string& code : {std::string("en"), game.language.substr(0, game.language.find('-'))}) {
        if (std::ranges::count(stock_names(game.files, "words"), code) > 0) {
            merge(words, read_with_includes(game.files.stock / "words" / (code + ".toml"), {}, game.files, problems)
                             .value_or(Node{}));
        }
        if (const fs::path own = game.files.folder / "words" / (code + ".toml"); is_file(own)) {
            merge(words, read_with_includes(own, {}, game.files, problems).value_or(Node{}));
        }
    }
    for (const Node& word : game.tree["words"].items) {
        if (words.find(word.key) == nullptr) {
            problems.error("unknown-key", word.key_place, "the program prints no word " + in_quotes(word.key),
                           suggestion(word.key, words.keys()));
        }
        words.set(word);
    }
    game.tree.set(std::move(words));
}

PrintSettings read_print_settings(const Settings& settings) {
    settings.check();
    PrintSettings print;
    const std::string paper = folded(settings.text("paper"));
    if (const auto size = parse_paper(paper); size || paper == "fit") {
        print.paper = size;
    } else {
        settings.problems().error("bad-value", settings.place("paper"), "there is no paper " + in_quotes(paper),
                                  suggestion(paper, paper_names()));
    }
    print.duplex = duplex_named(settings.choice("duplex"));
    print.bleed = settings.length("bleed");
    print.ink = ink_named(settings.choice("ink"));
    print.back_offset = settings.point("back_offset");
    if (std::max(std::abs(print.back_offset.x), std::abs(print.back_offset.y)) > paper_margin) {
        settings.problems().error("bad-value", settings.place("back_offset"), "a back can be moved by 5 mm at most",
                                  "check that the printer prints at 100%, and on which edge it turns the sheet");
    }
    for (const auto& [key, factor] : {std::pair{"scale_x", &print.scale.x}, {"scale_y", &print.scale.y}}) {
        if (const double measured = settings.number(key); measured >= 0.9 && measured <= 1.1) {
            *factor = measured;
        } else {
            settings.reject(
                key, settings.value(key),
                "it lies from 0.9 to 1.1; a printer that is further off is fitting the page, so choose actual size");
        }
    }
    return print;
}

void check_lookups(const Node& lookups, Problems& problems) {
    for (const Node& lookup : lookups.items) {
        const auto entry = std::ranges::find_if_not(lookup.items, &Node::is_table);
        if (!lookup.is_table() || entry != lookup.items.end()) {
            problems.error("bad-value", lookup.is_table() ? entry->place : lookup.place,
                           "a lookup holds entries, each a table of keys",
                           "write [lookup.side], and below it north = { colour = \"blue\" }");
        }
    }
}

/// Their licences go into the credits. A package keeps those in info.json, beside the icons.
void load_icon_sets(Game& game, Problems& problems) {
    for (const Node* name : game.tree["icon_sets"].each()) {
        const auto path = game.files.find(*name, problems);
        const Source source = path ? game.files.read_text(*path, name->place, problems) : nullptr;
        auto set = source ? read_icon_set(source, problems) : std::nullopt;
        if (!set || !source) {
            continue;
        }
        const fs::path beside = source->path.parent_path() / "info.json";
        const Source info = set->defaults.find("info") == nullptr && is_file(beside)
                                ? game.files.read_text(beside, name->place, problems)
                                : nullptr;
        const std::string credit =
            credit_of(info ? read_json(info, problems).value_or(Node{}) : set->defaults["info"], set->prefix);
        game.credits += (game.credits.empty() ? "" : " ") + game.word("icon_credit", {{"set", credit}});
        game.icon_sets.push_back(std::make_shared<IconSet>(std::move(*set)));
    }
}

void set_game_fields(Game& game) {
    game.fields = game.tree["fields"].is_table() ? game.tree["fields"] : Node{};
    const std::string ink = game.print.ink == Ink::low ? "low" : game.print.ink == Ink::mono ? "mono" : "full";
    for (const auto& [name, text] : {std::pair{"game.title", game.title},
                                     {"game.subtitle", game.subtitle},
                                     {"game.credits", game.credits},
                                     {"game.language", game.language},
                                     {"print.ink", ink}}) {
        game.fields.set(Node::of_text(name, text));
    }
    for (const Node& word : game.tree["words"].items) {
        game.fields.items.push_back(Node::of_text("word." + word.key, word.text));
    }
}

} // namespace

std::vector<fs::path> find_games(const fs::path& path, Problems& problems) {
    if (is_file(path / "game.toml")) {
        return {(path / "game.toml").lexically_normal()};
    }
    if (is_file(path) && (is_bare(path) || lower_case(path.extension().string()) == ".toml")) {
        return {path.lexically_normal()};
    }
    std::vector<fs::path> games;
    for (const fs::path& entry : entries_of(path)) {
        if (is_file(entry / "game.toml")) {
            games.push_back((entry / "game.toml").lexically_normal());
        }
    }
    if (games.empty()) {
        std::error_code fault;
        problems.error(
            "missing-file", {make_source(path, "")},
            !fs::exists(path, fault) ? "there is no such file or folder"
            : is_file(path)          ? "this is not a game file, a table or a Tiled map"
                                     : "this folder holds no game.toml",
            "name a game's folder, its game.toml, a folder of games, a table saved as CSV, XLSX or ODS, or a TMX map");
    }
    return games;
}

std::string name_of_game(const fs::path& file) {
    return (is_bare(file) ? file.stem() : fs::absolute(file).lexically_normal().parent_path().filename()).string();
}

std::optional<Game> load_game(const fs::path& file, const LoadOptions& options, Problems& problems) {
    Game game;
    game.bare = is_bare(file);
    const fs::path folder = file.parent_path();
    game.name = name_of_game(file);
    game.files = {folder,
                  options.root.value_or(is_file(parent_of(folder) / "punchboard.toml") ? parent_of(folder) : folder),
                  options.stock, options.log};
    auto tree = read_tree(file, game, problems);
    if (!tree) {
        return std::nullopt;
    }
    game.tree = std::move(*tree);
    if (!options.scenario.empty()) {
        apply_scenario(game.tree, options.scenario);
    }
    apply_command_line(game.tree, options);
    const LanguageChoice language = choose_language(game.tree, options.language);
    check_translations(game.tree, language, problems);
    translate(game.tree, language);
    game.language = language.chosen;
    game.languages = language.declared.empty() ? Strings{language.chosen} : language.declared;

    const Settings settings(game.tree, options::game(), problems);
    if (settings.count("format") != newest_format) {
        problems.error("format", settings.place("format"),
                       "this program reads format 1, not " + settings.text("format"), "use a newer Punchboard");
        return std::nullopt;
    }
    settings.check();
    game.title =
        settings.has("title") ? settings.text("title") : capitalised(replaced(replaced(game.name, "-", " "), "_", " "));
    game.subtitle = settings.text("subtitle");
    game.credits = settings.text("credits");
    game.print = read_print_settings({game.tree["print"], options::print(), problems});
    game.print.sets = options.sets;
    game.print.purpose = options.purpose;
    if (options.purpose == Purpose::shop && game.tree["print"].find("bleed") == nullptr) {
        game.print.bleed = 3;
    }
    Settings(game.tree["museum"], options::museum(), problems).check();
    Settings(game.tree["cover"], options::cover(), problems).check();
    check_lookups(game.tree["lookup"], problems);
    load_terrains(game, problems);
    load_themes(game, problems);
    load_words(game, problems);
    load_icon_sets(game, problems);
    set_game_fields(game);
    load_templates(game, language, problems);
    const Loading loading{game, language, options, problems};
    if (options.scenario.empty()) {
        load_components(loading);
        load_scenarios(file, loading);
    } else {
        enter_scenario(game, options.scenario, problems);
        load_components(loading);
        keep_scenario_parts(game, options.scenario, problems);
    }
    if (game.components.empty() && !problems.has(Severity::error)) {
        problems.error("empty-game", game.tree.place, "this game has nothing to print",
                       "add a component, such as [cards.deck] with data = \"cards.csv\"");
    }
    return game;
}

} // namespace pb
