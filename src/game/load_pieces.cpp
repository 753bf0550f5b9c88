#include "game/components.h"

#include "game/options.h"
#include "game/rows.h"

namespace pb {
namespace {

struct KindDefaults {
    Size size;
    std::string shape;
    std::string layout;
};

KindDefaults defaults_of(const std::string& kind) {
    if (kind == "counters") {
        return {{15, 15}, "rectangle", "counter"};
    }
    if (kind == "standees" || kind == "aid") {
        return {{20, 28}, "rectangle", kind == "aid" ? "" : "standee"};
    }
    if (kind == "tokens") {
        return {{20, 20}, "round", "token"};
    }
    return kind == "tiles" ? KindDefaults{{40, 40}, "hexagon", "token"} : KindDefaults{{63, 88}, "rectangle", ""};
}

/// Adds to `table` how the source's pieces look, where it does not say so itself.
void inherit_look(Node& table, const Node& source) {
    for (const char* key : {"size", "shape", "radius", "top", "template", "back", "group_by", "cut_lines"}) {
        if (source.find(key) != nullptr && table.find(key) == nullptr) {
            table.set(source[key]);
        }
    }
}

Rows rows_of_other_games(const Node& table, const Loading& loading) {
    LoadOptions options;
    options.stock = loading.options.stock;
    options.root = loading.game.files.root;
    options.language = loading.language.chosen;
    options.depth = loading.options.depth + 1;
    std::vector<Rows> sets;
    for (const Node* folder : table["games"].each()) {
        if (options.depth > 2) {
            loading.problems.error("cycle", folder->place, "games take rows from each other more than two deep",
                                   "name the games that hold the rows");
            break;
        }
        const auto file =
            loading.game.files.find(Node::of_text("", folder->text + "/game.toml", folder->place), loading.problems);
        const auto other = file ? load_game(*file, options, loading.problems) : std::nullopt;
        if (const Pieces* pieces = other ? other->pieces(table["from"], loading.problems) : nullptr) {
            sets.push_back(pieces->rows);
        }
    }
    return enough_for_any(sets);
}

Rows inherited_rows(Node& table, const std::string& kind, const Loading& loading) {
    if (table.find("games") != nullptr) {
        return Settings(table, options::pieces(), loading.problems).require("from", "\"units\"")
                   ? rows_of_other_games(table, loading)
                   : Rows{};
    }
    const Rows* source = table.find("from") != nullptr ? loading.game.rows(table["from"], loading.problems) : nullptr;
    if (const Component* owner = loading.game.component(table["from"].text); owner != nullptr && owner->kind == kind) {
        inherit_look(table, owner->table);
    }
    return source != nullptr ? *source : Rows{};
}

/// A tile is one cell of a board, and looks like it unless it has a template.
void match_board(Component& component, const Loading& loading) {
    const Node name = component.table["board"];
    if (const Board* board = loading.game.board(name, loading.problems)) {
        const Grid& grid = board->grid;
        Node defaults = nested({"fields"}, name);
        for (const auto& [key, text] : {std::pair<const char*, std::string>{"size", std::to_string(grid.size)},
                                        {"shape", grid.is_hex() ? "hexagon" : "rectangle"},
                                        {"top", grid.shape == CellShape::pointy_hex ? "pointy" : "flat"},
                                        {"template", "terrain-tile"}}) {
            defaults.set(Node::of_text(key, text, name.place));
        }
        merge(defaults, component.table);
        component.table.items = std::move(defaults.items);
    }
}

/// Standees and aids are printed on one side, and have no use for a bleed.
void read_special_kinds(Pieces& pieces, const Component& component, const Settings& settings, const Game& game) {
    if (component.kind == "standees") {
        pieces.base = settings.has("base") ? settings.length("base") : std::max(8.0, pieces.size.height * 0.42);
        pieces.outline = Outline::rectangle;
        pieces.duplex = Duplex::none;
        pieces.bleed = 0;
    } else if (component.kind == "aid" && !settings.has("size")) {
        const Size paper = game.print.paper.value_or(Size{210, 297});
        const Size page = settings.flag("landscape") ? paper.turned() : paper;
        pieces.size = Rect::of(page).grown(-std::min(14.0, page.shorter() / 8)).size();
        pieces.whole_page = true;
        pieces.duplex = Duplex::none;
        pieces.bleed = 0;
    }
}

void read_shape(Pieces& pieces, const Settings& settings, const KindDefaults& defaults) {
    const std::string shape = settings.has("shape")    ? settings.choice("shape")
                              : settings.has("radius") ? "rounded"
                                                       : defaults.shape;
    pieces.outline = shape == "rounded"   ? Outline::rounded
                     : shape == "round"   ? Outline::round
                     : shape == "hexagon" ? Outline::hexagon
                                          : Outline::rectangle;
    pieces.size = settings.size("size").value_or(defaults.size);
    pieces.size_place = settings.place("size");
    pieces.radius = settings.length("radius", pieces.size.shorter());
    if (pieces.outline == Outline::hexagon && pieces.size.width == pieces.size.height) {
        (settings.choice("top") == "flat" ? pieces.size.width : pieces.size.height) *= 2 / root3;
    }
}

/// The setting if there is one, else the column of that name, else the kind's own.
Node face_template(const Settings& settings, const std::string& key, const Pieces& pieces, const Game& game,
                   const std::string& fallback) {
    if (settings.has(key)) {
        return settings.raw(key);
    }
    const auto names_template = [&](const Row& row) { return game.templates.contains(folded(row.fields[key].text)); };
    const bool by_column = !game.bare && std::ranges::any_of(pieces.rows.items, names_template);
    return Node::of_text(key, by_column ? "{" + key + "|" + fallback + "}" : fallback, settings.table().place);
}

void divide_into_copies(Pieces& pieces) {
    for (Row& row : pieces.rows.items) {
        const int on_sheet = (row.count + pieces.copies - 1) / pieces.copies;
        if (const int spare = on_sheet * pieces.copies - row.count; spare > 0) {
            pieces.spares.push_back({name_of_row(row.fields), spare});
        }
        set_count(row, on_sheet, pieces.rows);
    }
    pieces.back.text.clear();
}

/// Sides that no lookup describes get a colour each.
void add_default_sides(Game& game, const Rows& rows) {
    const auto sides = [&]() -> const Node& { return game.tree["lookup"]["side"]; };
    if (sides().place.file) {
        return;
    }
    for (const Row& row : rows.items) {
        const std::string& side = row.fields["side"].text;
        if (!side.empty() && sides().find(side) == nullptr) {
            merge(game.tree, nested({"lookup", "side", side},
                                    Node::of_text("colour", to_hex(palette_colour(sides().items.size())))));
        }
    }
}

} // namespace

Pieces load_pieces(Component& component, const Loading& loading) {
    if (component.table.find("board") != nullptr) {
        match_board(component, loading);
    }
    Rows inherited = inherited_rows(component.table, component.kind, loading);
    const Settings settings(component.table, options::pieces(), loading.problems);
    settings.check();
    const Game& game = loading.game;
    const KindDefaults defaults = defaults_of(component.kind);
    Pieces pieces;
    pieces.rows = load_rows(settings, std::move(inherited), game, loading.language);
    read_shape(pieces, settings, defaults);
    pieces.front = face_template(settings, "template", pieces, game, defaults.layout);
    pieces.back = face_template(settings, "back", pieces, game, "");
    pieces.cut_lines = settings.flag("cut_lines", component.kind != "cards" || pieces.outline != Outline::rectangle);
    pieces.duplex = settings.has("duplex") ? duplex_named(settings.choice("duplex")) : game.print.duplex;
    pieces.bleed = settings.has("bleed") ? settings.length("bleed") : game.print.bleed;
    read_special_kinds(pieces, component, settings, game);
    const bool has_sides = component.kind != "cards" && std::ranges::count(pieces.rows.columns, "side") > 0;
    pieces.group_by = settings.has("group_by")                    ? folded(settings.text("group_by"))
                      : has_sides && component.kind == "counters" ? "side"
                                                                  : "";
    if (!pieces.group_by.empty() && std::ranges::count(pieces.rows.columns, pieces.group_by) == 0) {
        loading.problems.error("unknown-field", settings.place("group_by"),
                               "there is no field " + in_quotes(pieces.group_by),
                               suggestion(pieces.group_by, pieces.rows.columns));
    }
    if (has_sides) {
        add_default_sides(loading.game, pieces.rows);
    }
    if (pieces.copies = settings.count("copies"); pieces.copies > 0) {
        divide_into_copies(pieces);
        pieces.bleed = game.print.purpose == Purpose::shop ? game.print.bleed : 0;
    } else if (settings.has("copies")) {
        loading.problems.error("bad-value", settings.place("copies"), "a sheet must be printed at least once",
                               "write copies = 5, or remove the line");
    }
    return pieces;
}

} // namespace pb
