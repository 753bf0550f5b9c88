#include "load/components/pieces.h"

#include "load/components/card_plan.h"
#include "load/components/rows.h"
#include "load/lookups.h"
#include "load/options/keywords.h"

namespace pb {

namespace {

constexpr std::array<Keyword<Outline>, 4> outline_words{{{"rectangle", Outline::rectangle},
                                                         {"rounded", Outline::rounded},
                                                         {"round", Outline::round},
                                                         {"hexagon", Outline::hexagon}}};

struct PiecesOptions {
    RowOptions rows;
    Written<std::optional<Size>> size;
    std::optional<Outline> outline;
    Written<Length> radius;
    bool flat_top = true;
    Phrase front;
    Phrase back;
    std::optional<Value> board;
    std::optional<double> base;
    bool landscape = false;
    Written<int> copies;
    std::optional<Value> group_by;
    std::optional<bool> cut_lines;
    std::optional<Duplex> duplex;
    std::optional<double> bleed;
};

void declare(Options& options, PiecesOptions& own) {
    options.title("Pieces: `cards`, `counters`, `tokens`, `tiles`, `standees` and `aid`", "pieces");
    options.extend(own.rows);
    options.add("size", own.size, types::size, "",
                "poker, us-poker, bridge, tarot, mini, mini-euro, euro, square, one length, or `[width, height]`. One "
                "length is across a hexagon's flats.");
    options.add("shape", own.outline, types::choice(outline_words), "", "The outline that is cut.");
    options.add("radius", own.radius, types::length, "3", "Of a rounded piece's corners.");
    options.add("top", own.flat_top, types::choice(flat_top_words), "flat", "Of a hexagon.");
    options.add("template", own.front, types::phrase, "",
                "The front's template; `\"{kind}\"` lets each row pick. Cards without one are laid out automatically.");
    options.add("back", own.back, types::phrase, "", "The back's template, likewise. Blank means no back.");
    options.add("board", own.board, types::component, "",
                "Makes tiles the size of this board's cell, showing each row's `terrain`.");
    options.add("base", own.base, types::extent_mm, "",
                "The depth of a standee's base. Without it, two fifths of the height.");
    options.add("landscape", own.landscape, types::flag, "false", "Turns an aid's page.");
    options.add("copies", own.copies, types::count, "",
                "Makes one sheet to print this many times: each quantity is divided and rounded up, with no backs or "
                "bleed.");
    options.add("group_by", own.group_by, types::value, "", "A field. Each of its values gets strips of its own.");
    options.add("cut_lines", own.cut_lines, types::flag, "",
                "Draws each outline. On for everything but rectangular cards.");
    options.add("duplex", own.duplex, types::choice(duplex_words), "", "Overrides `[print]`.");
    options.add("bleed", own.bleed, types::length_mm, "", "Overrides `[print]`.");
}

/// What pieces of one kind are like unless they are told otherwise.
struct UsualPieces {
    Size size;
    Outline outline;
    std::string layout;
    Handling handling;
};

UsualPieces usual_pieces(PieceKind kind) {
    const Handling glued{"stock_glued", "make_counters"};
    switch (kind) {
    case PieceKind::counters: return {{15, 15}, Outline::rectangle, "counter", glued};
    case PieceKind::tokens: return {{20, 20}, Outline::round, "token", glued};
    case PieceKind::tiles: return {{40, 40}, Outline::hexagon, "token", glued};
    case PieceKind::standees: return {{20, 28}, Outline::rectangle, "standee", {"stock_card", "make_standees"}};
    case PieceKind::aid:
        return {
            {20, 28}, Outline::rectangle, "", {.stock = "stock_paper", .making = "make_aid", .shares_sheet = false}};
    case PieceKind::cards: break;
    }
    return {{63, 88}, Outline::rectangle, "", {"stock_card", "make_cards"}};
}

/// A tile is one cell of a board, and looks like it unless it has a template.
Node look_of_cell(const Node& name, const Loading& loading) {
    const Board* board = loading.game.board(value_of(name), loading.problems);
    if (board == nullptr) {
        return {};
    }
    const Grid& grid = board->grid;
    Node look = nested({"fields"}, name);
    for (const auto& [key, text] : {std::pair<const char*, std::string>{"size", std::to_string(grid.size)},
                                    {"shape", grid.is_hex() ? "hexagon" : "rectangle"},
                                    {"top", grid.shape == CellShape::pointy_hex ? "pointy" : "flat"},
                                    {"template", "terrain-tile"}}) {
        look.set(Node::of_text(key, text, name.place));
    }
    return look;
}

/// With what it leaves to its board, and then to the pieces that it is from.
Node with_inherited_look(PieceKind kind, const Node& written, Loading& loading) {
    Node table = written;
    if (const Node* board = written.find("board")) {
        Node both = look_of_cell(*board, loading);
        merge(both, written);
        table.items = std::move(both.items);
    }
    const Component* source = written.find("games") == nullptr ? loading.game.component(written["from"].text) : nullptr;
    const auto* pieces = source != nullptr ? std::get_if<Pieces>(&source->content) : nullptr;
    if (pieces != nullptr && pieces->kind == kind) {
        add_missing(table, loading.heritable[source->name]);
    }
    Node& look = loading.heritable[table.key];
    std::ranges::copy_if(table.items, std::back_inserter(look.items), [](const Node& entry) {
        return is_one_of(folded(entry.key), "size shape radius top template back group_by cut_lines");
    });
    return table;
}

void read_shape(Pieces& pieces, const PiecesOptions& own, const UsualPieces& usual) {
    pieces.outline = own.outline.value_or(own.radius.given ? Outline::rounded : usual.outline);
    pieces.size = own.size.value.value_or(usual.size);
    pieces.size_place = own.size.place;
    pieces.radius = own.radius.value.of(pieces.size.shorter());
    if (pieces.outline == Outline::hexagon && pieces.size.width == pieces.size.height) {
        (own.flat_top ? pieces.size.width : pieces.size.height) *= 2 / root3;
    }
    pieces.cut_lines = own.cut_lines.value_or(pieces.kind != PieceKind::cards || pieces.outline != Outline::rectangle);
}

/// The setting if there is one, else the column of that name, else the kind's own.
Phrase face_template(const Phrase& given, const std::string& key, const std::string& usual, const Rows& rows,
                     const Loading& loading) {
    const Game& game = loading.game;
    if (given.given) {
        return given;
    }
    const auto names_template = [&](const Row& row) {
        return find_named(game.templates, row.fields[key].text) != nullptr;
    };
    const bool by_column = !game.bare && rows.has_column(key) && std::ranges::any_of(rows.items, names_template);
    return phrase_of(Node::of_text(key, by_column ? "{" + key + "|" + usual + "}" : usual, given.place()),
                     loading.reader());
}

/// Pieces that say nothing else are the labels of their sheet.
UsualPieces on_labels(UsualPieces usual, const PiecesOptions& own, const Loading& loading) {
    const std::optional<SheetOptions>& sheet = own.rows.common.sheet;
    const std::optional<LabelStock>& stock = sheet && sheet->stock ? sheet->stock : loading.sheet.stock;
    if (stock && stock->columns > 0 && !own.size.given) {
        usual.size = stock->label;
        usual.outline = stock->outline;
    }
    return usual;
}

/// An exact grid cannot make room, so the bleed takes just what there is.
void fit_to_grid(Pieces& pieces, const Component& component, Problems& problems) {
    constexpr double tolerance = 0.1;
    const SheetLayout& sheet = component.sheet;
    const Size label = sheet.label.value_or(pieces.flat_size());
    const Size piece = lies_turned(pieces.flat_size(), label) ? pieces.flat_size().turned() : pieces.flat_size();
    const Point spare{label.width - piece.width, label.height - piece.height};
    if (const double excess = -std::min(spare.x, spare.y); excess > tolerance) {
        problems.error("too-large", pieces.size_place,
                       say("a piece of {0} is {1} mm too large for a label of {2}", describe(pieces.flat_size()),
                           short_number(excess), describe(label)),
                       say("leave out the size, and the pieces take the label's"));
    }
    if (pieces.duplex == Duplex::fold && !pieces.back.empty()) {
        problems.error("bad-value", component.sheet_place, say("a sheet with an exact grid cannot be folded"),
                       say(R"(give these pieces duplex = "long" or "none")"));
    }
    const Point between = spare + sheet.gap.value_or(Point{});
    pieces.bleed = std::min(pieces.bleed, std::max(0.0, std::min(between.x, between.y) / 2));
}

void lay_on_sheets(Pieces& pieces, Component& component, const PiecesOptions& own, const Loading& loading) {
    const std::optional<SheetOptions>& sheet = own.rows.common.sheet;
    const bool punched = pieces.kind == PieceKind::counters || pieces.kind == PieceKind::tokens ||
                         pieces.kind == PieceKind::tiles || (sheet && sheet->punchboard);
    if (!punched) {
        component.sheet.punchboard.reset();
    }
    component.sheet = fit_for(component.sheet, loading.game.print.purpose);
    if (component.sheet.origin) {
        fit_to_grid(pieces, component, loading.problems);
    }
    const bool by_machine = loading.game.print.purpose == Purpose::cutter || component.sheet.punchboard;
    if (by_machine || (component.sheet.marks == Marks::none && !own.cut_lines)) {
        pieces.cut_lines = false;
    }
    if (component.sheet.punchboard && pieces.duplex != Duplex::none) {
        pieces.duplex = component.sheet.shape == PageShape::portrait ? Duplex::long_edge : Duplex::short_edge;
    }
}

/// Standees and aids are printed on one side, and have no use for a bleed.
void read_printing(Pieces& pieces, const PiecesOptions& own, const PrintSettings& print) {
    constexpr double least_base = 8;
    constexpr double base_share = 0.42;
    constexpr double aid_margin = 14;
    if (pieces.kind == PieceKind::standees) {
        pieces.base = own.base.value_or(std::max(least_base, pieces.size.height * base_share));
        pieces.outline = Outline::rectangle;
        pieces.duplex = Duplex::none;
    } else if (pieces.kind == PieceKind::aid && !own.size.given) {
        const Size page = own.landscape ? print.usual_paper().turned() : print.usual_paper();
        pieces.size = Rect::of(page).grown(-std::min(aid_margin, page.shorter() / 8)).size();
        pieces.whole_page = true;
        pieces.duplex = Duplex::none;
    } else {
        pieces.duplex = own.duplex.value_or(print.duplex);
        pieces.bleed = own.bleed.value_or(print.bleed);
    }
}

void read_groups(Pieces& pieces, const PiecesOptions& own, Loading& loading) {
    const Rows& rows = pieces.rows;
    const bool has_sides = pieces.kind != PieceKind::cards && rows.has_column(column::side);
    if (has_sides) {
        add_usual_sides(rows, loading);
    }
    if (own.group_by) {
        pieces.group_by = folded(own.group_by->text);
        if (!pieces.group_by.empty() && !rows.has_column(pieces.group_by)) {
            loading.problems.error("unknown-field", own.group_by->place,
                                   say("there is no field {0}", in_quotes(pieces.group_by)),
                                   suggestion(pieces.group_by, rows.columns));
        }
    } else if (has_sides && pieces.kind == PieceKind::counters) {
        pieces.group_by = column::side;
    }
    pieces.group_title = reference_to(pieces.group_by + ".name|");
}

void divide_into_copies(Pieces& pieces, const Written<int>& copies, const Loading& loading) {
    if (copies.value == 0) {
        loading.problems.error("bad-value", copies.place, say("a sheet must be printed at least once"),
                               say("write copies = 5, or remove the line"));
        return;
    }
    pieces.copies = copies.value;
    for (Row& row : pieces.rows.items) {
        const int on_sheet = (row.count + pieces.copies - 1) / pieces.copies;
        if (const int spare = on_sheet * pieces.copies - row.count; spare > 0) {
            pieces.spares.push_back({name_of_row(row.fields), spare});
        }
        pieces.rows.set_count(row, on_sheet);
    }
    pieces.back = {};
    pieces.bleed = loading.game.print.purpose != Purpose::home ? loading.game.print.bleed : 0;
}

} // namespace

const Schema& pieces_schema() { return schema_of<PiecesOptions>(); }

Component read_pieces(PieceKind kind, const Node& written, Loading& loading) {
    const Game& game = loading.game;
    const Node table = with_inherited_look(kind, written, loading);
    const auto own = read_options<PiecesOptions>(table, loading.reader());
    UsualPieces usual = on_labels(usual_pieces(kind), own, loading);
    usual.handling.print_keys =
        kind == PieceKind::aid && !own.size.given
            ? "footer image_names"
            : "paper orientation margin gap columns rows grid_origin grid marks footer punchboard image_names";
    Rows rows = read_rows(table, own.rows, loading);
    Component component = component_of(table, own.rows.common, usual.handling, loading, &rows);

    Pieces& pieces = component.content.emplace<Pieces>();
    pieces.kind = kind;
    pieces.covers_cells = kind == PieceKind::tiles && own.board;
    pieces.rows = std::move(rows);
    pieces.front = face_template(own.front, "template", usual.layout, pieces.rows, loading);
    pieces.back = face_template(own.back, "back", "", pieces.rows, loading);
    read_shape(pieces, own, usual);
    read_printing(pieces, own, game.print);
    read_groups(pieces, own, loading);
    if (own.copies.given) {
        divide_into_copies(pieces, own.copies, loading);
    }
    if (!pieces.whole_page) {
        lay_on_sheets(pieces, component, own, loading);
    }
    if (pieces.front.varies() || pieces.front.written.blank()) {
        pieces.plan = plan_card(pieces.rows);
    }
    return component;
}

} // namespace pb
