#include "game/board/load_board.h"

#include "game/options.h"
#include "game/templates.h"

namespace pb {
namespace {

/// The ground of another board, under this one's own keys.
void inherit_board(Node& table, const Loading& loading) {
    if (loading.game.board(table["from"], loading.problems) == nullptr) {
        return;
    }
    for (const Node& entry : loading.game.component(table["from"].text)->table.items) {
        if (table.find(entry.key) == nullptr &&
            !is_one_of(entry.key, "place arrow heading title note kit scenario figure")) {
            table.items.push_back(entry);
        }
    }
}

void check_parts(const Node& table, Problems& problems) {
    for (const std::string& key : options::board_parts()) {
        for (const Node* part : table[key].each()) {
            if (part->is_table()) {
                Settings(*part, options::board_part(key), problems).check();
                check_layers((*part)["layer"], problems);
            }
        }
    }
    check_layers(table["layer"], problems);
    Settings(table["colours"], options::theme(), problems).check();
}

void read_crop(Board& board, const Settings& settings) {
    const std::vector<std::size_t> corners = board.cells_named(settings.raw("crop"), settings.problems());
    if (settings.texts("crop").size() != 2) {
        settings.reject("crop", settings.raw("crop"), R"(give two opposite corners, such as ["0302", "0907"])");
    } else if (corners.size() == 2) {
        const Cell a = board.cells[corners[0]].at;
        const Cell b = board.cells[corners[1]].at;
        board.crop = {{std::min(a.column, b.column), std::min(a.row, b.row)},
                      {std::max(a.column, b.column), std::max(a.row, b.row)}};
    }
}

void check_joins(const Board& board, const Settings& settings) {
    const int across = board.grid.shape == CellShape::flat_hex ? board.grid.columns : board.grid.rows;
    if (board.of_points || (board.grid.is_hex() && (across % 2 == 0 || across < 3))) {
        settings.problems().error(
            "bad-value", settings.place("frame"), "this board's edges cannot join another's",
            "a module of flat hexes needs an odd number of columns, and one of pointy hexes an odd number of rows");
    }
}

} // namespace

Board load_board(Component& component, const Loading& loading) {
    const Game& game = loading.game;
    if (component.table.find("from") != nullptr) {
        inherit_board(component.table, loading);
    }
    const Settings settings(component.table, options::board(), loading.problems);
    const Node expanded =
        settings.has("tiled") ? settings.raw("terrain") : Node{}; // by the board that this one is from
    component.table.erase(expanded.is_list() ? "terrain" : "");
    settings.check();
    check_parts(component.table, loading.problems);
    if (expanded.is_list()) {
        component.table.set(expanded);
    } else if (settings.has("tiled") && !expand_tiled(component.table, loading)) {
        return {};
    }
    Board board;
    if (settings.has("from") && game.component(settings.text("from")) == nullptr) {
        return board;
    }
    load_cells(board, settings, game);
    if (settings.has("crop")) {
        read_crop(board, settings);
    }
    const bool has_ground =
        settings.has("terrain") || settings.has("modules") || settings.has("scan") || settings.has("line");
    const std::string frame = settings.has("frame")            ? settings.choice("frame")
                              : has_ground && !board.of_points ? "map"
                                                               : "plain";
    board.frame = frame == "map" && !board.of_points ? BoardFrame::map
                  : frame == "join"                  ? BoardFrame::join
                                                     : BoardFrame::plain;
    if (board.frame == BoardFrame::join) {
        check_joins(board, settings);
    }
    board.ink = settings.has("ink") ? std::max(ink_named(settings.choice("ink")), game.print.ink) : game.print.ink;
    // A plain board is drawn in its colours and then converted as a card is; a map has a theme for it.
    const Ink theme_ink = board.frame == BoardFrame::plain ? Ink::full : board.ink;
    board.theme = resolve_theme(settings.value("theme"), theme_ink, game, loading.problems);
    if (theme_ink != Ink::mono && settings.raw("colours").is_table()) {
        merge(board.theme, settings.raw("colours"));
    }
    load_features(board, settings, game);
    for (MapLine& line : board.lines) {
        line.crossing = line.is_water() && line.crossing.empty() && !settings.flag("bridges") ? "none" : line.crossing;
    }
    return board;
}

} // namespace pb
