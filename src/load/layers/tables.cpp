#include "load/layers/layer.h"

namespace pb {
namespace {

constexpr std::array<Keyword<Align>, 3> column_alignments{
    {{"left", Align::left}, {"centre", Align::centre}, {"right", Align::right}}};

void declare_look(Options& options, TableLook& look, std::string_view what_is_coloured) {
    options.add("size", look.size, types::extent, "9pt", "The type size.");
    options.add("font", look.font, types::phrase, "Lato", "A family name.");
    options.add("colour", look.colour, types::colour, "#24364f", what_is_coloured);
}

} // namespace

static void declare(Options& options, DataColumn& column) {
    options.title("A `column` of a table", "column");
    options.add("title", column.title, types::phrase, "", "Its heading.");
    options.add("text", column.text, types::phrase, "", "What each row shows, with markup.");
    options.add("layer", column.layers, types::layers, "", "Layers to draw in each row's cell.");
    options.add("width", column.width, types::length, "", "Columns without one share what is left.");
    options.add("align", column.align, types::choice(column_alignments), "left", "Of the heading and the text.");
    options.add("bold", column.bold, types::flag, "false", "Bold text.");
}

constexpr Type<std::vector<DataColumn>> types::data_columns = list_of<DataColumn>();

void declare(Options& options, TableLayer& layer) {
    options.need("from", layer.from, types::phrase, R"("units")", "The table or the component whose rows are listed.");
    options.add("where", layer.where, types::matcher, "", "Only these of them.");
    options.add("column", layer.columns, types::data_columns, "", "The columns.");
    declare_look(options, layer.look, "Of the heading, the rules and the stripes.");
    options.add("row_height", layer.row_height, types::length, "0", "The least height of a row.");
    if (FieldUses* uses = options.reader().uses; uses != nullptr && layer.columns) {
        uses->make_uncertain();
    }
}

void declare(Options& options, OddsLayer& layer) {
    options.need("from", layer.from, types::phrase, R"("fire")",
                 "The `[odds.NAME]` to show as a table, shaded by chance.");
    declare_look(options, layer.look, "Of the heading and the shading.");
}

} // namespace pb
