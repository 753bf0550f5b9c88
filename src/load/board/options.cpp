#include "load/board/options.h"

#include "load/board/themes.h"
#include "load/layers/layer.h"
#include "load/options/keywords.h"

namespace pb {

namespace {

constexpr std::array<Keyword<GridKind>, 3> grid_kinds{
    {{"hex", GridKind::hex}, {"square", GridKind::square}, {"points", GridKind::points}}};
constexpr std::array<Keyword<bool>, 2> even_words{{{"even", true}, {"odd", false}}};
constexpr std::array<Keyword<Diagonals>, 3> diagonal_words{
    {{"true", Diagonals::all}, {"false", Diagonals::none}, {"alternate", Diagonals::alternate}}};
constexpr std::array<Keyword<bool>, 2> letter_words{{{"0101", false}, {"a1", true}}};
constexpr std::array<Keyword<Numbering>, 4> origins{{{"top-left", {}},
                                                     {"top-right", {.from_right = true}},
                                                     {"bottom-left", {.from_bottom = true}},
                                                     {"bottom-right", {.from_right = true, .from_bottom = true}}}};
constexpr std::array<Keyword<Oblique>, 3> oblique_words{
    {{"none", Oblique::none}, {"rising", Oblique::rising}, {"falling", Oblique::falling}}};
constexpr std::array<Keyword<CellIds>, 5> id_words{{{"cells", CellIds::cells},
                                                    {"edges", CellIds::edges},
                                                    {"none", CellIds::none},
                                                    {"true", CellIds::cells},
                                                    {"false", CellIds::none}}};
constexpr std::array<Keyword<BoardFrame>, 3> frame_words{
    {{"map", BoardFrame::map}, {"plain", BoardFrame::plain}, {"join", BoardFrame::join}}};

void declare_grid(Options& options, GridOptions& grid) {
    options.add("grid", grid.kind, types::choice(grid_kinds), "hex", "The kind of cell.");
    options.add("top", grid.flat_top, types::choice(flat_top_words), "flat", "Of a hex.");
    options.add("shifted", grid.shift_even, types::choice(even_words), "even",
                "The columns (flat) that sit half a hex lower, or the rows (pointy) further right.");
    options.add("cell", grid.cell, types::extent_mm, "19", "Across a hex's flats or a square, or between points.");
    options.add("columns", grid.columns, types::count, "", "The width, if there is no `terrain`.");
    options.add("rows", grid.rows, types::count, "", "The height, likewise.");
    options.add("diagonals", grid.diagonals, types::choice(diagonal_words), "false",
                "Joins squares or points corner to corner; `alternate` from every other one.");
    options.add("numbering", grid.letters, types::choice(letter_words), "0101", "The form of ids.");
    options.add("origin", grid.origin, types::choice(origins), "top-left", "The corner that ids count from.");
    const auto first_number = types::count_from(0, 9999, sentence("write a number from 0 to 9999"));
    options.add("first_column", grid.first_column, first_number, "1", "The number of that corner's column; 1 is A.");
    options.add("first_row", grid.first_row, first_number, "1", "The number of its row.");
    options.add("oblique", grid.oblique, types::choice(oblique_words), "none",
                "Flat hexes keep their row's number, and pointy ones their column's, along a diagonal that rises or "
                "falls to the right.");
}

void declare_cells(Options& options, BoardOptions& own) {
    constexpr Form id_lists{"lists of ids", sentence("{0} must be lists of ids, not {1}"), Holds::various};
    constexpr Form board_rows{"lists of names", sentence("{0} must be lists of names, not {1}"), Holds::various, true};
    const auto any_table = types::subtree(forms::table);
    options.add("terrain", own.board.block, types::value, "",
                "One line a row and one key a cell. `-` leaves a cell out.");
    options.add("tiled", own.tiled.file, types::value, "", "A Tiled map, as TMX or JSON, in place of `terrain`.");
    options.add("tile_terrain", own.tiled.terrains, any_table, "",
                "Its tiles' terrains, by id or class. `\"\"` lets the layer below show; the id 0 fills empty cells.");
    options.add("tile_layers", own.tiled.layers, types::values, "",
                "The layers to read. Without it, those that are visible.");
    options.add("objects", own.tiled.objects, types::component, "",
                "The pieces that its objects set up, by `name` or `type`; an object's class is the side. Other "
                "objects are labels.");
    options.add("omit", own.omit, types::values, "", "Cells to leave out.");
    options.add("labels", own.labels, any_table, "", R"(Letters for cells: `{ K = ["0102", "0103"] }`.)");
    options.add("point", own.points, types::list_of<PointOptions>(), "", "Points listed one by one.");
    options.add("links", own.links, types::subtree(id_lists), "",
                "Further lines between points: each id is joined to the next.");
    options.add("from", own.from, types::component, "", "Shows another board again, without its places and arrows.");
    options.add("crop", own.crop, types::values, "", "Two opposite corner cells of the part to show.");
    options.add("modules", own.modules, types::subtree(board_rows), "",
                R"(Makes this board of others, laid in rows: `[["a", "b"], ["c", "d"]]`.)");
    options.add("tiles", own.tiles, any_table, "", R"(Terrain laid over cells: `{ wood = ["0304"] }`.)");
}

void declare_appearance(Options& options, BoardOptions& own) {
    Board& board = own.board;
    options.add("numbers", own.ids, types::choice(id_words), "",
                "Where ids are printed. In the cells of a map, and nowhere on other boards, unless told.");
    options.add("point_size", board.point_size, types::length_mm, "",
                "The diameter of a point. Without it, two fifths of `cell`.");
    options.add("frame", own.frame, types::choice(frame_words), "",
                "`map` has a neat line, cartouche and legend, and is the default with `terrain`. `join` cuts through "
                "the edge cells, so that modules meet.");
    options.add("theme", own.theme, types::value, "staff", "staff, modern, line, or a `[theme.NAME]` of the game.");
    options.add("colours", own.colours, types::subtree(forms::table, theme_schema), "",
                "Changes to the theme, for this board.");
    options.add("ink", own.ink, types::choice(ink_words), "", "Overrides `[print]`.");
    options.add("margin", board.margin, types::insets, "", "Room round a plain board's cells, written like `inset`.");
    options.add("size", own.size, types::size, "",
                R"(Of the whole sheet, such as `["22in", "17in"]`. What the grid leaves is for its panels.)");
    options.add("panel", own.panels, types::list_of<SheetPanel>(), "", "What stands round the grid on such a sheet.");
    options.add("heading", board.furniture.heading, types::text, "",
                "The cartouche's title. Without it, the game's for its only map, and else the board's `title`.");
    options.add("subtitle", board.furniture.subtitle, types::phrase, "",
                "The cartouche's second line. Without it, the game's.");
    options.add("legend", board.furniture.shown, types::flag, "true",
                "Whether a map has its cartouche, legend, scale and north arrow.");
    options.add("scale", board.furniture.metres, types::number, "",
                "Metres from one cell to the next, for the scale bar.");
    options.add("north", board.furniture.north, types::number, "0",
                "Where north is, in degrees clockwise from the top.");
    options.add("scan", own.scan, types::table_of<ScanOptions>(), "", "An image under the grid.");
}

void declare_features(Options& options, BoardOptions& own) {
    options.add("setup", own.board.set_up, types::choice(set_up_words), "dots", "How places are shown.");
    options.add("stacking", own.board.stacking, types::count, "1", "How many pieces a cell may hold.");
    options.add("bridges", own.bridges, types::flag, "true",
                "`false` draws none, but for roads that name their `crossing`.");
    options.add("line", own.lines, types::list_of<LineOptions>(), "",
                "Rivers, roads, railways and the game's own lines.");
    options.add("area", own.areas, types::list_of<AreaOptions>(), "", "Named groups of cells.");
    options.add("landmark", own.landmarks, types::list_of<LandmarkOptions>(), "", "Single buildings.");
    options.add("objective", own.objectives, types::list_of<ObjectiveOptions>(), "", "Cells that are worth points.");
    options.add("place", own.places, types::list_of<PlaceOptions>(), "", "The set-up.");
    options.add("forces", own.forces, types::component, "",
                "Pieces whose rows set themselves up, each on the cells in its field `start_hexes`.");
    options.add("arrow", own.arrows, types::list_of<ArrowOptions>(), "", "Attacks, retreats and front lines.");
    options.add("label", own.notes, types::list_of<LabelOptions>(), "", "Any other words on the map.");
    options.add("marking", own.markings, types::list_of<MarkingOptions>(), "", "Lines and shapes, measured in cells.");
    options.add("layer", own.board.layers, types::layers, "", "Template layers over the whole board, with its margin.");
}

} // namespace

void declare(Options& options, BoardOptions& board) {
    options.title("`[board.NAME]`");
    options.extend(board.common);
    declare_grid(options, board.grid);
    declare_cells(options, board);
    declare_appearance(options, board);
    declare_features(options, board);
}

} // namespace pb
