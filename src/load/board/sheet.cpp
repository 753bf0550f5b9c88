// A sheet of a given size, and its panels.
#include "load/board/features.h"
#include "load/layers/layer.h"

namespace pb {

namespace {

using PanelType = SheetPanel::Type;

constexpr std::array<Keyword<PanelType>, 8> panel_types{{{"layers", PanelType::layers},
                                                         {"cartouche", PanelType::cartouche},
                                                         {"legend", PanelType::legend},
                                                         {"compass", PanelType::compass},
                                                         {"track", PanelType::track},
                                                         {"pieces", PanelType::pieces},
                                                         {"table", PanelType::table},
                                                         {"odds", PanelType::odds}}};
constexpr std::array<Keyword<SheetEdge>, 4> sheet_edges{
    {{"top", SheetEdge::top}, {"right", SheetEdge::right}, {"bottom", SheetEdge::bottom}, {"left", SheetEdge::left}}};

/// A key that the panel's type would pass over is a mistake, most likely in the type.
void report_idle_keys(const Options& options, PanelType type) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> types_by_key{
        {{"from", "track pieces table odds"},
         {"where", "track pieces table"},
         {"group", "pieces"},
         {"column", "table"},
         {"row_height", "table odds"}}};
    const std::string name = keyword_for(panel_types, type);
    for (const auto& [key, users] : types_by_key) {
        if (const Node* entry = options.table().find(key); entry != nullptr && !is_one_of(name, users)) {
            options.reader().problems.error("unknown-key", entry->key_place,
                                            say("a panel of type {0} has no {1}", in_quotes(name), in_quotes(key)),
                                            say("give it one of these types: {0}", joined(split(users, ' '), ", ")));
        }
    }
}

/// Those that the game does not place go at the foot, or else on the right.
void add_furniture(MapSheet& sheet, const Board& board) {
    constexpr double room_for_row = 42; // mm, with its margins
    const int rows = std::ranges::count(sheet.panels, SheetEdge::top, &SheetPanel::edge) > 0 ? 2 : 1;
    const bool fits_foot = sheet.size.height - board.extent().height >= rows * room_for_row;
    for (const PanelType type : {PanelType::cartouche, PanelType::legend, PanelType::compass}) {
        if (std::ranges::count(sheet.panels, type, &SheetPanel::type) == 0) {
            SheetPanel& panel = sheet.panels.emplace_back();
            panel.place = sheet.place;
            panel.type = type;
            panel.edge = fits_foot ? SheetEdge::bottom : SheetEdge::right;
        }
    }
}

} // namespace

void declare(Options& options, SheetPanel& panel) {
    options.title("`[[board.NAME.panel]]`");
    panel.place = options.place();
    options.add("type", panel.type, types::choice(panel_types), "layers",
                "`pieces` shows each as often as it is printed. `compass` has the north arrow and the scale.");
    options.add("edge", panel.edge, types::choice(sheet_edges), "bottom",
                "Where it stands. Those of one edge follow each other, from the left or the top.");
    options.add("width", panel.width, types::extent, "", "Without it, what it needs and a share of what is left.");
    options.add("height", panel.height, types::extent, "", "Likewise.");
    options.add("title", panel.title, types::phrase, "", "Its heading. Without it, a track's or the odds' own.");
    options.add("text", panel.text, types::phrase, "", "Words under all else that it shows, with markup.");
    options.add("colour", panel.colour, types::colour, "", "Of its heading and frame. Without it, the theme's `ink`.");
    options.add("size", panel.type_size, types::extent, "9pt", "The type size.");
    options.need("from", panel.from, types::value, R"("units")", "The track, pieces, table or odds that it shows.");
    options.add("where", panel.where, types::matcher, "", "Only these rows.");
    options.add("group", panel.group, types::phrase, "",
                R"(Pieces stand together under these words, such as `"Turn {turn}"`.)");
    options.add("column", panel.columns, types::data_columns, "", "A table's columns. Without them, every field.");
    options.add("row_height", panel.row_height, types::length, "0", "The least height of a table's row.");
    options.add("layer", panel.layers, types::layers, "", "Template layers, over whatever else it shows.");
    report_idle_keys(options, panel.type);
}

void add_sheet(Board& board, const BoardOptions& options, Problems& problems) {
    if (!options.size.value) {
        if (options.panels.given && !options.size.given) {
            problems.error("missing-key", options.panels.place, say("panels need a sheet of a given size"),
                           say("add {0} = {1}", "size", R"(["22in", "17in"])"));
        }
        return;
    }
    if (board.frame == BoardFrame::join) {
        problems.error("bad-value", options.size.place, say("a module is as large as its cells"),
                       say("remove this line"));
        return;
    }
    MapSheet sheet{*options.size.value, options.size.place, options.panels.value};
    if (board.frame == BoardFrame::map && board.furniture.shown) {
        add_furniture(sheet, board);
    }
    board.sheet = std::move(sheet);
}

} // namespace pb
