// Layers that show other parts of the game: tables of its data, its pieces, boards and terrain.
#include "base/quantity.h"
#include "game/board/load_board.h"
#include "game/options.h"
#include "layout/board/board_picture.h"
#include "layout/faces.h"
#include "layout/layer.h"
#include "layout/markup.h"
#include "layout/table.h"

namespace pb {
namespace {

bool may_nest(const Layer& layer, int deepest) {
    if (layer.frame->nesting >= deepest) {
        layer.settings.problems().error("cycle", layer.settings.place("from"),
                                        "this layer ends up drawing what it is a part of",
                                        "show another piece or board here");
    }
    return layer.frame->nesting < deepest;
}

TableCell cell_of(const Node& column, const Row& row, const Layer& layer, Colour colour) {
    const Scope scope = layer.frame->scope->with(row.fields);
    const Settings settings(column, options::table_column(), layer.settings.problems(), &scope);
    TableCell cell{parse_markup(settings.text("text"), colour, layer.studio())};
    for (Span& span : cell.text) {
        span.bold = span.bold || settings.flag("bold");
    }
    cell.draw = [&layer, &column, scope](const Rect& box, Picture& picture) {
        Frame inner = *layer.frame;
        inner.scope = &scope;
        inner.box = box;
        draw_layers(column["layer"].items, inner, picture);
    };
    return cell;
}

Panel table_of(const Layer& layer) {
    const Settings& settings = layer.settings;
    const bool complete =
        settings.require("from", "\"units\"") && settings.require("column", R"([{ title = "Name", text = "{name}" }])");
    const Rows* rows = complete ? layer.studio().game().rows(settings.value("from"), settings.problems()) : nullptr;
    if (rows == nullptr) {
        return {};
    }
    const TableStyle style{{.size = settings.length("size"), .font = layer.studio().font(settings.value("font"))},
                           settings.colour("colour").value_or(soft_black),
                           settings.length("row_height")};
    TextTable table{{}, {}, settings.table().place};
    for (const Node& entry : settings.raw("column").items) {
        const Settings column(entry, options::table_column(), settings.problems(), layer.frame->scope);
        const std::string align = column.choice("align");
        table.columns.push_back({parse_markup(column.text("title"), ink_on(style.colour), layer.studio()),
                                 align == "centre"  ? Align::centre
                                 : align == "right" ? Align::right
                                                    : Align::left,
                                 column.length("width", layer.box.width)});
    }
    for (const Row& row : rows->items) {
        if (matches(settings.raw("where"), layer.frame->scope->with(row.fields), settings.problems())) {
            std::vector<TableCell>& cells = table.rows.emplace_back();
            for (const Node& column : settings.raw("column").items) {
                cells.push_back(cell_of(column, row, layer, style.text.colour));
            }
        }
    }
    return stacked(set_table(table, style, layer.box.width, layer.studio()));
}

Panel board_of(const Layer& layer) {
    const Settings& settings = layer.settings;
    const Game& game = layer.studio().game();
    if (!settings.require("from", "\"map\"") || game.board(settings.value("from"), settings.problems()) == nullptr ||
        !may_nest(layer, board_nesting)) {
        return {};
    }
    return draw_board(*game.component(settings.text("from")), {layer.box.size(), {}, settings.flag("legend")},
                      layer.studio());
}

} // namespace

Size figure_size(const Layer& layer) { return (layer.type == "table" ? table_of(layer) : board_of(layer)).size; }

void draw_table_layer(const Layer& layer, Picture& picture) {
    Panel table = table_of(layer);
    if (table.size.height > layer.box.height + 0.3) {
        layer.settings.problems().warning("text-overflow", layer.settings.table().place,
                                          "this table is " + short_number(table.size.height) +
                                              " mm tall, and its box " + short_number(layer.box.height) + " mm",
                                          "enlarge the box, or make the type or the rows smaller");
    }
    picture.place(std::move(table.picture), Transform::move(layer.box.origin()));
}

void draw_board_layer(const Layer& layer, Picture& picture) {
    Panel board = board_of(layer);
    picture.place(std::move(board.picture), Transform::move(Rect::around(layer.box.centre(), board.size).origin()));
}

void draw_piece_layer(const Layer& layer, Picture& picture) {
    const Settings& settings = layer.settings;
    const Pieces* pieces = settings.require("from", "\"units\"")
                               ? layer.studio().game().pieces(settings.value("from"), settings.problems())
                               : nullptr;
    if (pieces == nullptr || !may_nest(layer, board_nesting + 2)) {
        return;
    }
    Node wanted = settings.raw("where"); // its values are this layer's fields, and its keys the other piece's
    for (Node& value : wanted.items) {
        value.text = interpolate(value, *layer.frame->scope, settings.problems()).text;
    }
    const Scope outer = layer.studio().game().scope();
    for (std::size_t row = 0; row < pieces->rows.items.size(); ++row) {
        if (matches(wanted, outer.with(pieces->rows.items[row].fields), settings.problems())) {
            picture.place(Faces(*pieces, layer.studio(), layer.frame->nesting + 1)
                              .cut_out(row, settings.choice("face") == "back"),
                          Transform::mapping(Rect::of(pieces->size), layer.box.fitting(pieces->size)));
            return;
        }
    }
    settings.problems().error("no-match", settings.place("where"),
                              "no piece of " + in_quotes(settings.text("from")) + " matches",
                              "compare the values with the rows, which punchboard list --json shows");
}

void draw_terrain_layer(const Layer& layer, Picture& picture) {
    const Settings& settings = layer.settings;
    const Game& game = layer.studio().game();
    Strings kinds = split("river stream road track railway bridge ford", ' ');
    std::ranges::move(game.tree["terrain"].keys(), std::back_inserter(kinds));
    std::ranges::move(game.tree["landmark"].keys(), std::back_inserter(kinds));
    const Node kind = settings.value("terrain");
    if (settings.require("terrain", "\"wood\"") && std::ranges::count(kinds, folded(kind.text), folded) == 0) {
        settings.problems().error("unknown-terrain", kind.place, "there is no terrain " + in_quotes(kind.text),
                                  suggestion(kind.text, kinds));
    }
    Board usual;
    usual.ink = game.print.ink;
    usual.theme = resolve_theme(Node::of_text("", "staff"), usual.ink, game, settings.problems());
    const Board* like =
        settings.text("board").empty() ? &usual : game.board(settings.value("board"), settings.problems());
    if (like != nullptr && layer.box.area() > 0) {
        const bool fills_piece = layer.box.grown(0.01).contains(layer.frame->face);
        picture.place(draw_sample(folded(kind.text), *like, layer.box, !fills_piece, layer.studio()));
    }
}

} // namespace pb
