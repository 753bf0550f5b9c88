#include "load/board/board.h"

#include "load/board/cells.h"
#include "load/board/features.h"
#include "load/board/themes.h"

namespace pb {

namespace {

/// With the ground of the board that it is from, under its own keys.
Node with_inherited_ground(const Node& written, Loading& loading) {
    Node table = written;
    if (const Component* source = loading.game.component(written["from"].text);
        source != nullptr && std::holds_alternative<Board>(source->content)) {
        add_missing(table, loading.heritable[source->name],
                    "place forces arrow size panel heading title note kit scenario figure instead_of");
    }
    return loading.heritable[table.key] = std::move(table);
}

void read_crop(Board& board, const Written<std::vector<Value>>& crop, Problems& problems) {
    const CellIndices corners = board.cells_named(crop.value, problems);
    if (crop.value.size() != 2) {
        problems.error("bad-value", crop.place, say("a crop is two cells"),
                       say(R"(give two opposite corners, such as ["0302", "0907"])"));
    } else if (corners.size() == 2) {
        const Cell a = board.cells[corners[0]].at;
        const Cell b = board.cells[corners[1]].at;
        board.crop = {{std::min(a.column, b.column), std::min(a.row, b.row)},
                      {std::max(a.column, b.column), std::max(a.row, b.row)}};
    }
}

BoardFrame frame_of(const Board& board, const BoardOptions& options, Problems& problems) {
    const bool has_ground = board.block || options.tiled.file || options.modules || options.scan || options.lines.given;
    const BoardFrame frame = options.frame.value.value_or(has_ground ? BoardFrame::map : BoardFrame::plain);
    const int across = board.grid.shape == CellShape::flat_hex ? board.grid.columns : board.grid.rows;
    if (frame == BoardFrame::join && (board.of_points || (board.grid.is_hex() && (across % 2 == 0 || across < 3)))) {
        problems.error("bad-value", options.frame.place, say("this board's edges cannot join another's"),
                       say("a module of flat hexes needs an odd number of columns, and one of pointy hexes an odd "
                           "number of rows"));
    }
    return frame == BoardFrame::map && board.of_points ? BoardFrame::plain : frame;
}

void read_appearance(Board& board, const BoardOptions& options, const Loading& loading) {
    if (options.crop.given) {
        read_crop(board, options.crop, loading.problems);
    }
    board.frame = frame_of(board, options, loading.problems);
    board.ids = options.ids.value_or(board.frame == BoardFrame::map ? CellIds::cells : CellIds::none);
    board.ink = std::max(options.ink.value_or(Ink::full), loading.game.print.ink);
    // A plain board is drawn in its colours and then converted as a card is; a map has a theme for it.
    board.theme =
        theme_named(options.theme, *options.colours, board.frame == BoardFrame::plain ? Ink::full : board.ink, loading);
    if (const Value* file = options.scan ? options.scan->file.get(loading.problems) : nullptr) {
        board.scan = options.scan->scan;
        board.scan->file = *file;
    }
}

/// A board that shows another again has neither its set-up nor, if it has labels of its own, its labels.
void add_tiled_objects(Board& board, const TiledMap& map, const BoardOptions& options, const Node& written,
                       const Loading& loading) {
    const bool own_map = written.find("tiled") != nullptr;
    const TiledObjects objects = tiled_objects_on(board, map, options.tiled, loading);
    if (own_map) {
        for (const PlaceOptions& place : objects.places) {
            add_places(board, place, loading);
        }
    }
    if (own_map || written.find("label") == nullptr) {
        std::ranges::copy(objects.notes, std::back_inserter(board.notes));
    }
}

} // namespace

const Schema& board_schema() { return schema_of<BoardOptions>(); }

Component read_board(const Node& written, Loading& loading) {
    const Node table = with_inherited_ground(written, loading);
    const auto options = read_options<BoardOptions>(table, loading.reader());
    Handling handling{.stock = "stock_paper",
                      .joining = "make_board",
                      .shares_sheet = false,
                      .print_keys = "paper margin orientation footer image_names"};
    Component component = component_of(table, options.common, std::move(handling), loading);
    Board& board = component.content.emplace<Board>(options.board);
    board.borrowed = options.from.has_value();

    const auto tiled = read_tiled_ground(table.key, options.tiled, loading);
    if ((options.tiled.file && !tiled) ||
        (options.from && loading.game.board(*options.from, loading.problems) == nullptr)) {
        return component;
    }
    add_cells(board, options, tiled ? &*tiled : nullptr, loading);
    read_appearance(board, options, loading);
    add_sheet(board, options, loading.problems);
    add_features(board, options, loading);
    if (options.forces) {
        add_forces(board, *options.forces, loading);
    }
    for (const PlaceOptions& place : options.places) {
        add_places(board, place, loading);
    }
    for (const MarkingOptions& marking : options.markings) {
        add_marking(board, marking, loading.problems);
    }
    if (tiled) {
        add_tiled_objects(board, tiled->map, options, written, loading);
        board.block.reset();
    }
    component.handling.making = board.frame == BoardFrame::join ? "make_module" : "";
    return component;
}

} // namespace pb
