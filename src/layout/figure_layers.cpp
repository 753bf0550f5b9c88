// Layers that show other parts of the game: tables of its data, its pieces, boards and terrain.
#include "base/quantity.h"
#include "game/board/load_board.h"
#include "game/options.h"
#include "layout/board/board_picture.h"
#include "layout/data_tables.h"
#include "layout/faces.h"
#include "layout/layer.h"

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

Panel table_of(const Layer& layer) {
    const Settings& settings = layer.settings;
    const TableStyle style{{.size = settings.length("size"), .font = layer.studio().font(settings.value("font"))},
                           settings.colour("colour").value_or(soft_black),
                           layer.type == "table" ? settings.length("row_height") : 0};
    if (!settings.require("from", "\"units\"")) {
        return {};
    }
    Frame frame = *layer.frame;
    frame.box = layer.box;
    const TextTable table = layer.type == "odds" ? odds_table(settings.value("from"), style.colour, layer.studio())
                                                 : data_table(settings, style, frame);
    return stacked(set_table(table, style, layer.box.width, layer.studio()));
}

Panel board_of(const Layer& layer) {
    const Settings& settings = layer.settings;
    const Game& game = layer.studio().game();
    if (!settings.require("from", "\"map\"") || game.board(settings.value("from"), settings.problems()) == nullptr ||
        !may_nest(layer, board_nesting)) {
        return {};
    }
    return draw_board(*game.component(settings.text("from")),
                      {layer.box.size(), {}, settings.flag("legend"), settings.choice("setup")}, layer.studio());
}

} // namespace

Size figure_size(const Layer& layer) { return (layer.type == "board" ? board_of(layer) : table_of(layer)).size; }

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
