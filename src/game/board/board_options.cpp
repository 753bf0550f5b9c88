#include "game/options.h"

#include <map>

namespace pb::options {
namespace {

constexpr Option name{"name", Type::text, "", "Printed on the map, wherever there is room."};
constexpr Option name_at{"name_at", Type::any, "",
                         "Puts the name's middle here: a cell, or `[column, row]` in any fractions."};
constexpr Option side{"side", Type::text, "", "An entry of `[lookup.side]`, which gives the colour."};

/// The parts that are measured in cells rather than made of them.
const std::map<std::string_view, Schema>& drawn_parts() {
    static const std::map<std::string_view, Schema> parts{
        {"point",
         {"`[[board.NAME.point]]`",
          {{"id", Type::text, "", "Its name."},
           {"at", Type::any, "", "`[column, row]`, in any fractions."},
           {"label", Type::text, "", "Printed in it."},
           {"links", Type::texts, "", "The points that it is joined to."}}}},
        {"scan",
         {"`[board.NAME.scan]`",
          {{"file", Type::text, "", "A PNG, JPEG, WebP or SVG."},
           {"width", Type::extent, "100%", "Its printed width; a percentage is of the grid's."},
           {"scale", Type::number, "1", "Multiplies that width."},
           {"offset", Type::point, "", "Of its top left corner from the grid's."},
           {"rotate", Type::number, "0", "Degrees clockwise."},
           {"opacity", Type::share, "1", "Fade it to trace over it."}}}},
        {"marking",
         {"`[[board.NAME.marking]]`",
          {{"type", Type::choice, "line", "`cells` fills cells, and `layer` draws template layers in them.",
            "line box arc spot goal stripes cells layer"},
           {"through", Type::any, "", "A line's points: cells, or `[column, row]` in any fractions."},
           {"from", Type::any, "", "One corner of a box, a goal, stripes, or the room for layers."},
           {"to", Type::any, "", "The opposite corner."},
           {"at", Type::any, "", "The centres of arcs or spots; the cells to fill or draw in."},
           {"radius", Type::number, "0.1", "Of an arc or a spot, in cells."},
           {"angles", Type::point, "",
            "Where an arc starts and ends: degrees clockwise from the right. Without it, a circle."},
           {"count", Type::count, "10", "Of stripes. Every other one is painted."},
           {"fill", Type::colour, "", "The inside."},
           {"stroke", Type::colour, "", "Without it, the theme's `ink`."},
           {"stroke_width", Type::length, "0.8", "In mm."},
           {"dash", Type::lengths, "", "Lengths of dash and gap in turn."},
           {"layer", Type::tables, "", "Template layers, which see `{id}` and `{label}`."}}}},
    };
    return parts;
}

} // namespace

const Schema& board() {
    static const Schema schema{
        "`[board.NAME]`",
        {
            {"grid", Type::choice, "hex", "The kind of cell.", "hex square points"},
            {"top", Type::choice, "flat", "Of a hex.", "flat pointy"},
            {"shifted", Type::choice, "even",
             "The columns (flat) that sit half a hex lower, or the rows (pointy) further right.", "even odd"},
            {"cell", Type::extent, "19", "Across a hex's flats or a square, or between points."},
            {"terrain", Type::text, "", "One line a row and one key a cell. `-` leaves a cell out."},
            {"tiled", Type::text, "", "A Tiled map, as TMX or JSON, in place of `terrain`."},
            {"tile_terrain", Type::table, "",
             "Its tiles' terrains, by id or class. `\"\"` lets the layer below show; the id 0 fills empty cells."},
            {"tile_layers", Type::texts, "", "The layers to read. Without it, those that are visible."},
            {"objects", Type::text, "",
             "The pieces that its objects set up, by `name` or `type`; an object's class is the side. Other objects "
             "are labels."},
            {"columns", Type::count, "", "The width, if there is no `terrain`."},
            {"rows", Type::count, "", "The height, likewise."},
            {"omit", Type::texts, "", "Cells to leave out."},
            {"diagonals", Type::choice, "false",
             "Joins squares or points corner to corner; `alternate` from every other one.", "true false alternate"},
            {"numbering", Type::choice, "0101", "The form of ids.", "0101 a1"},
            {"origin", Type::choice, "top-left", "The corner that ids count from.",
             "top-left top-right bottom-left bottom-right"},
            {"numbers", Type::choice, "",
             "Where ids are printed. In the cells of a map, and nowhere on other boards, unless told.",
             "cells edges none true false"},
            {"labels", Type::table, "", "Letters for cells: `{ K = [\"0102\", \"0103\"] }`."},
            {"point", Type::tables, "", "Points listed one by one."},
            {"links", Type::any, "", "Further lines between points: lists of ids, each joined to the next."},
            {"point_size", Type::length, "", "The diameter of a point. Without it, two fifths of `cell`."},
            {"frame", Type::choice, "",
             "`map` has a neat line, cartouche and legend, and is the default with `terrain`. `join` cuts through the "
             "edge cells, so that modules meet.",
             "map plain join"},
            {"theme", Type::text, "staff", "staff, modern, line, or a `[theme.NAME]` of the game."},
            {"colours", Type::table, "", "Changes to the theme, for this board."},
            {"ink", Type::choice, "", "Overrides `[print]`.", "full low mono"},
            {"margin", Type::lengths, "", "Room round a plain board's cells, written like `inset`."},
            {"heading", Type::text, "",
             "The cartouche's title. Without it, the game's for its only map, and else the board's `title`."},
            {"subtitle", Type::text, "", "The cartouche's second line. Without it, the game's."},
            {"legend", Type::flag, "true", "Whether a map has its cartouche, legend, scale and north arrow."},
            {"scale", Type::number, "", "Metres from one cell to the next, for the scale bar."},
            {"north", Type::number, "0", "Where north is, in degrees clockwise from the top."},
            {"setup", Type::choice, "dots", "How places are shown.", "dots counters none"},
            {"stacking", Type::count, "1", "How many pieces a cell may hold."},
            {"bridges", Type::flag, "true", "`false` draws none, but for roads that name their `crossing`."},
            {"scan", Type::table, "", "An image under the grid."},
            {"from", Type::text, "", "Shows another board again, without its places and arrows."},
            {"crop", Type::texts, "", "Two opposite corner cells of the part to show."},
            {"modules", Type::any, "", "Makes this board of others, laid in rows: `[[\"a\", \"b\"], [\"c\", \"d\"]]`."},
            {"tiles", Type::table, "", "Terrain laid over cells: `{ wood = [\"0304\"] }`."},
            {"line", Type::tables, "", "Rivers, roads and railways."},
            {"area", Type::tables, "", "Named groups of cells."},
            {"landmark", Type::tables, "", "Single buildings."},
            {"objective", Type::tables, "", "Cells that are worth points."},
            {"place", Type::tables, "", "The set-up."},
            {"arrow", Type::tables, "", "Attacks, retreats and front lines."},
            {"label", Type::tables, "", "Any other words on the map."},
            {"marking", Type::tables, "", "Lines and shapes, measured in cells."},
            {"layer", Type::tables, "", "Template layers over the whole board, with its margin."},
        },
        &component()};
    return schema;
}

const Schema& board_part(std::string_view key) {
    static const std::map<std::string_view, Schema> parts{
        {"line",
         {"`[[board.NAME.line]]`",
          {{"type", Type::choice, "road", "A river or a stream widens towards its last waypoint.",
            "river stream road highway track railway"},
           {"through", Type::texts, "", "Waypoints. The cells between them are filled in."},
           {"along", Type::choice, "centres",
            "With `edges`, a waypoint is a corner such as `\"0401 ne\"`; a bare id means `se`.", "centres edges"},
           {"crossing", Type::choice, "bridge",
            "What a road has where it crosses water. A river's own choice applies to roads that make none.",
            "bridge ford none"},
           {"run_off", Type::flag, "true", "An end in an edge cell runs off the map."},
           {"width", Type::number, "1", "Times the usual width."},
           name,
           name_at}}},
        {"area",
         {"`[[board.NAME.area]]`",
          {{"cells", Type::texts, "", "Its cells."},
           {"outline", Type::flag, "false", "Draws its border."},
           {"show", Type::flag, "true", "`false` keeps its name off the board."},
           name,
           name_at}}},
        {"landmark",
         {"`[[board.NAME.landmark]]`",
          {{"type", Type::text, "",
            "church, inn, mill, ruin, manor, or a `[landmark.NAME]` of the game with a `file` and a `name`."},
           {"at", Type::text, "", "Its cell."},
           name,
           name_at}}},
        {"objective",
         {"`[[board.NAME.objective]]`",
          {{"at", Type::texts, "", "Its cells."},
           {"area", Type::text, "", "Or the name of an area."},
           {"points", Type::text, "", "What it is worth."},
           side,
           name,
           name_at}}},
        {"place",
         {"`[[board.NAME.place]]`",
          {{"from", Type::text, "", "The component whose pieces are set up."},
           {"where", Type::matcher, "", "Which of its rows."},
           {"at", Type::texts, "", "A cell for each piece, in the rows' order. Pieces already placed are passed over."},
           name,
           name_at}}},
        {"arrow",
         {"`[[board.NAME.arrow]]`",
          {{"type", Type::choice, "attack", "A front's teeth point to the right of its course.",
            "attack retreat front"},
           {"through", Type::any, "", "Cells, or `[column, row]` points, that it curves through."},
           side,
           {"colour", Type::colour, "", "In place of a side's."},
           name,
           name_at}}},
        {"label",
         {"`[[board.NAME.label]]`",
          {{"text", Type::text, "", "The words."},
           {"at", Type::any, "", "Near a cell, or exactly at `[column, row]`."}}}},
    };
    return parts.contains(key) ? parts.at(key) : drawn_parts().at(key);
}

Strings board_parts() { return split("line area landmark objective place arrow label point marking scan", ' '); }

const Schema& terrain() {
    static const Schema schema{
        "`[terrain.NAME]`, where any other key is a trait of your own",
        {
            {"key", Type::text, "", "The character that stands for it in a `terrain` block."},
            {"name", Type::text, "", "In the legend."},
            {"draw", Type::choice, "none", "A built-in look.", "none wood hill marsh water field village town"},
            {"level", Type::count, "0", "Height. Each level gets its ring of hachures."},
            {"with", Type::texts, "", "Other terrains that the cell also is, and takes missing traits from."},
            {"fill", Type::colour, "", "The ground's colour."},
            {"pattern", Type::choice, "none", "Drawn over the fill.", "none dots hatch cross lines waves"},
            {"symbol", Type::text, "", "An image to scatter."},
            {"symbol_size", Type::extent, "22%",
             "Its size; a percentage is of the cell. From 50%, each cell gets one."},
            {"colour", Type::colour, "", "Of the pattern, and a tint for the symbol."},
            {"impassable", Type::flag, "false", "No piece may enter."},
            {"move", Type::any, "", "The cost of entering."},
            {"defence", Type::any, "", "Added to a defender's value."},
        }};
    return schema;
}

const Schema& theme() {
    const auto colour = [](std::string_view key, std::string_view help) { return Option{key, Type::colour, "", help}; };
    static const Schema schema{
        "`[theme.NAME]`, and a board's `colours`",
        {
            {"extends", Type::text, "staff", "The theme that gives every key left out."},
            {"font", Type::text, "", "Of names and the cartouche."},
            {"hills", Type::choice, "", "How slopes are shown.", "hachures contours"},
            {"trees", Type::choice, "", "The shape of crowns.", "lobed round"},
            {"texture", Type::flag, "", "Faint furrows and grass on open ground."},
            {"outlines", Type::flag, "", "A line round each region, for when fills are too pale to show."},
            {"grid_width", Type::length, "", "Of the grid's lines."},
            colour("paper", "Open ground."),
            colour("ink", "Names, frames and markings."),
            colour("grid", "The grid's lines."),
            colour("number", "Cell ids."),
            colour("accent", "Objectives, and the cartouche's ornament."),
            colour("point", "Inside a point."),
            colour("wood", "The floor of a wood."),
            colour("crown", "Trees."),
            colour("crown_edge", "Their outline, reeds, and the names of woods."),
            colour("hill", "High ground."),
            colour("slope", "Hachures and contours."),
            colour("marsh", "Wet ground."),
            colour("water", "Lakes and rivers."),
            colour("bank", "Their edges and names."),
            colour("field", "Farmland."),
            colour("furrow", "Its lines."),
            colour("village", "Built-up ground."),
            colour("roof", "Houses."),
            colour("road", "A highway's surface."),
            colour("verge", "Its edges, and tracks."),
        }};
    return schema;
}

} // namespace pb::options
