// The tables inside a board's own.
#include "load/board/options.h"
#include "load/layers/layer.h"
#include "load/options/keywords.h"

namespace pb {

namespace {

constexpr Form position_form{"a cell, or `[column, row]`", sentence("{0} must be a cell, or [column, row], not {1}"),
                             Holds::various};
constexpr Form positions_form{"cells, or `[column, row]` points",
                              sentence("{0} must be cells, or [column, row] points, not {1}"), Holds::various};

constexpr std::array<Keyword<Marking::Type>, 8> marking_types{{{"line", Marking::Type::line},
                                                               {"box", Marking::Type::box},
                                                               {"arc", Marking::Type::arc},
                                                               {"spot", Marking::Type::spot},
                                                               {"goal", Marking::Type::goal},
                                                               {"stripes", Marking::Type::stripes},
                                                               {"cells", Marking::Type::cells},
                                                               {"layer", Marking::Type::layer}}};

void declare_name(Options& options, NameOptions& name) {
    options.add("name", name.text, types::value, "", "Printed on the map, wherever there is room.");
    options.add("name_at", name.at, types::subtree(position_form), "",
                "Puts the name's middle here. Fractions are allowed.");
}

void declare_side(Options& options, std::optional<Value>& side) {
    options.add("side", side, types::value, "", "An entry of `[lookup.side]`, which gives the colour.");
}

} // namespace

void declare(Options& options, LineOptions& line) {
    options.title("`[[board.NAME.line]]`");
    line.place = options.place();
    options.add("type", line.type, types::value, "road",
                "river, stream, road, track, railway, or a terrain that has a `stroke`. Water widens towards its last "
                "waypoint.");
    options.add("through", line.through, types::values, "", "Waypoints. The cells between them are filled in.");
    options.add("along", line.along_edges, types::choice(edge_words), "",
                R"(Without it, as its terrain says, or `centres`. With `edges`, a waypoint is a corner such as )"
                R"(`"0401 ne"`; a bare id means `se`.)");
    options.add("crossing", line.crossing, types::choice(crossing_types), "bridge",
                "What a road has where it crosses water. A river's own choice applies to roads that make none.");
    options.add("run_off", line.run_off, types::flag, "true", "An end in an edge cell runs off the map.");
    options.add("width", line.width, types::number_from(0.2, 5, sentence("it multiplies the usual width")), "1",
                "Times the usual width.");
    declare_name(options, line.name);
}

void declare(Options& options, AreaOptions& area) {
    options.title("`[[board.NAME.area]]`");
    options.need("cells", area.cells, types::values, R"(["0201", "0301"])", "Its cells.");
    options.add("outline", area.outline, types::flag, "false", "Draws its border.");
    options.add("show", area.named, types::flag, "true", "`false` keeps its name off the board.");
    declare_name(options, area.name);
}

void declare(Options& options, LandmarkOptions& landmark) {
    options.title("`[[board.NAME.landmark]]`");
    options.need("type", landmark.type, types::value, R"("church")",
                 "church, inn, mill, ruin, manor, or a `[landmark.NAME]` of the game.");
    options.need("at", landmark.at, types::value, R"("0503")", "Its cell.");
    declare_name(options, landmark.name);
}

void declare(Options& options, ObjectiveOptions& objective) {
    options.title("`[[board.NAME.objective]]`");
    objective.place = options.place();
    options.need("at", objective.at, types::values, R"(["0503"])", "Its cells.");
    options.add("area", objective.area, types::value, "", "Or the name of an area.");
    options.add("points", objective.points, types::value, "", "What it is worth.");
    options.add("text", objective.title, types::text, "",
                "What a table of points calls it. Without it, its name, its area or its cell, after its side.");
    options.add(
        "turn", objective.turn, types::count, "",
        "For `playtest`: it is scored just once, after this turn, by a side that has a unit on any of its cells.");
    declare_side(options, objective.side);
    declare_name(options, objective.name);
}

void declare(Options& options, PlaceOptions& place) {
    options.title("`[[board.NAME.place]]`");
    options.need("from", place.from, types::component, R"("units")", "The component whose pieces are set up.");
    options.add("where", place.where, types::matcher, "", "Which of its rows.");
    options.need("at", place.at, types::values, R"(["0102"])",
                 "A cell for each piece, in the rows' order. Pieces already placed are passed over.");
    declare_name(options, place.name);
}

void declare(Options& options, ArrowOptions& arrow) {
    options.title("`[[board.NAME.arrow]]`");
    options.add("type", arrow.type, types::choice(arrow_types), "attack",
                "A front's teeth point to the right of its course.");
    options.add("through", arrow.through, types::subtree(positions_form), "", "What it curves through.");
    declare_side(options, arrow.side);
    options.add("colour", arrow.colour, types::colour, "", "In place of a side's.");
    declare_name(options, arrow.name);
}

void declare(Options& options, LabelOptions& label) {
    options.title("`[[board.NAME.label]]`");
    options.need("text", label.text, types::value, R"("to the city")", "The words.");
    options.need("at", label.at, types::subtree(position_form), R"("0105")", "Near a cell, or exactly at a point.");
    options.add("size", label.look.size, types::extent_mm, "", "The type size, such as `14pt`.");
    options.add("style", label.style, types::value, "", "A `[style.NAME]`, for its colour, font, weight and the like.");
    options.add("letter_spacing", label.look.letter_spacing, types::shift, "0", "Extra room between letters.");
    options.add("rotate", label.look.rotate, types::number, "0", "Degrees clockwise.");
}

void declare(Options& options, PointOptions& point) {
    options.title("`[[board.NAME.point]]`");
    options.need("id", point.id, types::value, R"("goal")", "Its name.");
    options.need("at", point.at, types::subtree(position_form), "[3, 2]", "Where it is. Fractions are allowed.");
    options.add("label", point.label, types::text, "", "Printed in it.");
    options.add("links", point.links, types::values, "", "The points that it is joined to.");
}

void declare(Options& options, ScanOptions& own) {
    Scan& scan = own.scan;
    options.title("`[board.NAME.scan]`");
    options.need("file", own.file, types::value, R"("scan.jpg")", "A PNG, JPEG, WebP or SVG.");
    options.add("width", scan.width, types::extent, "100%", "Its printed width; a percentage is of the grid's.");
    options.add("scale", scan.scale, types::number, "1", "Multiplies that width.");
    options.add("offset", scan.offset, types::point_mm, "", "Of its top left corner from the grid's.");
    options.add("rotate", scan.rotate, types::number, "0", "Degrees clockwise.");
    options.add("opacity", scan.opacity, types::share, "1", "Fade it to trace over it.");
    options.add("finished", scan.finished, types::flag, "false",
                "The scan is the board: terrain, rivers and roads count, but are not drawn over it.");
}

void declare(Options& options, MarkingOptions& own) {
    Marking& marking = own.marking;
    Type<Colour> ink = types::colour_or_clear;
    ink.parses_blank = false;
    options.title("`[[board.NAME.marking]]`");
    marking.place = options.place();
    options.add("type", marking.type, types::choice(marking_types), "line",
                "`cells` fills cells, and `layer` draws template layers in them.");
    options.need("through", own.through, types::subtree(positions_form), "[[1, 1], [5, 1]]",
                 R"(A line's points. Fractions are allowed, here and below, and so are corners such as `"0401 ne"`.)");
    options.need("from", own.from, types::subtree(position_form), "[0.5, 0.5]",
                 "One corner of a box, a goal, stripes, or the room for layers.");
    options.need("to", own.to, types::subtree(position_form), "[3.5, 5.5]", "The opposite corner.");
    options.need("at", own.at, types::subtree(positions_form), R"(["0101"])",
                 "The centres of arcs or spots; the cells to fill or draw in.");
    options.add("radius", marking.radius, types::number, "0.1", "Of an arc or a spot, in cells.");
    options.add("angles", marking.angles, types::point, "",
                "Where an arc starts and ends: degrees clockwise from the right. Without it, a circle.");
    options.add("count", marking.stripes, types::count, "10", "Of stripes. Every other one is painted.");
    options.add("fill", marking.fill, types::colour, "", "The inside.");
    options.add("stroke", marking.stroke, ink, "", "Without it, the theme's `ink`.");
    options.add("stroke_width", marking.stroke_width, types::length, "0.8", "In mm.");
    options.add("dash", marking.dashes, types::dashes, "", "Lengths of dash and gap in turn.");
    options.add("layer", marking.layers, types::layers, "", "Template layers, which see `{id}` and `{label}`.");
}

} // namespace pb
