#include "game/options.h"

#include <algorithm>

namespace pb::options {
namespace {

constexpr Option fill{"fill", Type::paint, "", "The inside. `none` leaves it clear."};
constexpr Option stroke{"stroke", Type::colour, "", "The line round it."};
constexpr Option stroke_width{"stroke_width", Type::length, "0.3", "That line's thickness."};
constexpr Option dash{"dash", Type::lengths, "", "Lengths of dash and gap in turn."};
constexpr Option cap{"cap", Type::choice, "butt", "The ends of lines; `round` rounds their corners too.",
                     "butt round square"};
constexpr Option radius{"radius", Type::length, "0", "Of the corners."};
constexpr Option clip{"clip", Type::text, "",
                      "`rect`, `ellipse`, `hexagon`, or SVG path data in mm from the box's corner."};
constexpr Option layers{"layer", Type::tables, "", "The layers inside, placed from this one's corner."};
constexpr Option padding{"padding", Type::lengths, "0", "Room inside the box, written like `inset`."};

using LayerSchemas = std::vector<std::pair<std::string, Schema>>;

std::pair<std::string, Schema> layer_type(const std::string& type, std::vector<Option> own) {
    return {type, {"`type = \"" + type + "\"`", std::move(own), &any_layer()}};
}

/// A layer that holds others, in a box that can be painted and clipped.
std::pair<std::string, Schema> container_type(const std::string& type, std::vector<Option> own) {
    own.insert(own.begin(), layers);
    own.insert(own.end(), {padding, clip, fill, stroke, stroke_width, dash, cap, radius});
    return layer_type(type, std::move(own));
}

std::vector<Option> text_options() {
    return {
        {"text", Type::text, "", "What it says."},
        {"font", Type::text, "Lato", "A family name."},
        {"size", Type::extent, "9pt", "The type size. A bare number is in mm."},
        {"weight", Type::choice, "normal", "The nearest that the family has.",
         "light normal regular medium semibold bold black"},
        {"italic", Type::flag, "false", "Italic type."},
        {"colour", Type::colour, "#22201c", "Of the letters."},
        {"align", Type::choice, "left", "Across the box.", "left centre right justify"},
        {"valign", Type::choice, "top", "Down the box.", "top middle bottom"},
        {"fit", Type::choice, "none", "`shrink` makes the type smaller until it fits the width and the height.",
         "none shrink"},
        {"min_size", Type::extent, "6pt", "Where shrinking stops, as printed."},
        {"wrap", Type::flag, "true", "`false` breaks lines only where the text does."},
        {"hyphenate", Type::flag, "", "Breaks words in Polish, French and English. On for justified text."},
        {"line_height", Type::number, "1.2", "Line spacing, as a multiple of the size."},
        {"letter_spacing", Type::offset, "0", "Extra room between letters."},
        {"case", Type::choice, "typed", "Changes the letters' case.", "typed upper lower"},
        {"outline", Type::colour, "", "A line round the letters."},
        {"outline_width", Type::length, "0.3", "How far that line stands out."},
        {"markup", Type::flag, "false", "Reads `*italic*`, `**bold**` and `:icon:`."},
        {"language", Type::text, "", "The text's language, if it is not the game's."},
    };
}

/// Adds those that show other parts of the game.
LayerSchemas with_figures(LayerSchemas plain) {
    plain.insert(
        plain.end(),
        {
            layer_type("table", {{"from", Type::text, "", "The table or the component whose rows are listed."},
                                 {"where", Type::matcher, "", "Only these of them."},
                                 {"column", Type::tables, "", "The columns."},
                                 {"size", Type::extent, "9pt", "The type size."},
                                 {"font", Type::text, "Lato", "A family name."},
                                 {"colour", Type::colour, "#24364f", "Of the heading, the rules and the stripes."},
                                 {"row_height", Type::length, "0", "The least height of a row."}}),
            layer_type("piece",
                       {{"from", Type::text, "", "The component that has it."},
                        {"where", Type::matcher, "", "The first row that matches is drawn, as large as the box."},
                        {"face", Type::choice, "front", "Which side.", "front back"}}),
            layer_type("board",
                       {{"from", Type::text, "", "The board to draw, as large as the box."},
                        {"legend", Type::flag, "false", "Adds its legend below."},
                        {"setup", Type::choice, "", "How a board's places are shown here.", "dots counters none"}}),
            layer_type("odds", {{"from", Type::text, "", "The `[odds.NAME]` to show as a table, shaded by chance."},
                                {"size", Type::extent, "9pt", "The type size."},
                                {"font", Type::text, "Lato", "A family name."},
                                {"colour", Type::colour, "#24364f", "Of the heading and the shading."}}),
            layer_type("terrain", {{"terrain", Type::text, "",
                                    "A terrain, or river, stream, road, track, railway, bridge or ford."},
                                   {"board", Type::text, "", "The board whose theme and shape of cell it has."}}),
        });
    return plain;
}

const LayerSchemas& layer_schemas() {
    static const LayerSchemas schemas = with_figures({
        layer_type("rect", {fill, stroke, stroke_width, dash, cap, radius}),
        layer_type("ellipse", {fill, stroke, stroke_width, dash, cap}),
        layer_type("line",
                   {{"from", Type::point, "", "One end. Without ends, the line runs along the middle of the box."},
                    {"to", Type::point, "", "The other end."},
                    {"points", Type::points, "", "The corners of a bent line."},
                    {"stroke", Type::colour, "#22201c", "Its colour."},
                    stroke_width,
                    dash,
                    cap}),
        layer_type("polygon", {{"points", Type::points, "", "The corners."},
                               {"sides", Type::count, "6", "Without `points`: a regular polygon in the box."},
                               {"inner", Type::share, "1", "Below 1 makes a star: how far out its inner corners lie."},
                               fill,
                               stroke,
                               stroke_width,
                               dash,
                               cap}),
        layer_type("path", {{"d", Type::text, "", "SVG path data, in mm from the box's corner."},
                            {"view", Type::point, "",
                             "The width and height in which `d` was drawn; that is then fitted into the box."},
                            fill,
                            stroke,
                            stroke_width,
                            dash,
                            cap}),
        layer_type("text", text_options()),
        layer_type("image",
                   {{"file", Type::text, "", "An SVG, PNG, JPEG or WebP file, or an icon's name. Blank draws nothing."},
                    {"fit", Type::choice, "contain", "Shows it whole, fills the box and crops, or distorts it.",
                     "contain cover stretch"},
                    {"tint", Type::colour, "", "Paints the whole image in one colour."},
                    clip,
                    radius}),
        layer_type("symbol", {{"symbol", Type::text, "",
                               "A unit symbol, or several with spaces between them. Blank is the bare frame."},
                              {"echelon", Type::text, "", "The unit's size, marked above the frame."},
                              {"fill", Type::colour, "#fffaf0", "Inside the frame."},
                              {"stroke", Type::colour, "#22201c", "The frame and the symbol."},
                              stroke_width,
                              {"echelon_colour", Type::colour, "", "Of the size mark, if it differs from `stroke`."}}),
        container_type("group", {{"template", Type::text, "", "A template to draw in the box, under those layers."},
                                 {"fields", Type::table, "", "Fields for the layers inside."}}),
        container_type("stack",
                       {{"direction", Type::choice, "column", "Which way the layers follow each other.", "column row"},
                        {"gap", Type::length, "0", "Between layers."},
                        {"align", Type::choice, "", "Across: left for a row, centre for a column, unless told.",
                         "left centre right"},
                        {"valign", Type::choice, "", "Down: top for a column, middle for a row, unless told.",
                         "top middle bottom"}}),
    });
    return schemas;
}

} // namespace

const Schema& layout_template() {
    static const Schema schema{
        "`[template.NAME]`",
        {
            {"layer", Type::tables, "", "`[[template.NAME.layer]]`: the layers, painted in order."},
            {"extends", Type::text, "",
             "A template to build on. A layer with the `name` of one of its layers changes that one."},
            {"defaults", Type::table, "", "Values for fields that are missing or blank."},
            {"canvas", Type::size, "", "The size for which it was drawn. It is scaled to the piece."},
        }};
    return schema;
}

const Schema& any_layer() {
    static const Schema schema{
        "Every layer",
        {
            {"type", Type::text, "", "One of the types below."},
            {"name", Type::text, "", "Lets a template that extends this one change the layer."},
            {"box", Type::box, "", "From the top left of the cut piece or the group. Without it, the whole of that."},
            {"inset", Type::lengths, "0",
             "Shrinks the box: all round, `[down, across]` or `[top, right, bottom, left]`."},
            {"rotate", Type::number, "0", "Degrees clockwise, about the box's centre."},
            {"opacity", Type::share, "1", "0 is invisible."},
            {"when", Type::matcher, "", "Draws it only for rows that match."},
            {"unless", Type::matcher, "", "Leaves it out for rows that match."},
            {"repeat", Type::count, "1", "Draws it this many times. `{repeat.index}` counts from 1."},
            {"step", Type::point, "", "From one repeat to the next. Without it, they stand in a row, a little apart."},
            {"width", Type::length, "", "In a stack: a fixed width."},
            {"height", Type::length, "", "In a stack: a fixed height."},
            {"grow", Type::flag, "false", "In a stack: takes the room that is left."},
            {"role", Type::choice, "",
             "`background` is dropped to save ink and `art` is kept. Without it, large shapes are backgrounds.",
             "background art"},
        }};
    return schema;
}

const Schema& table_column() {
    static const Schema schema{"A `column` of a table",
                               {
                                   {"title", Type::text, "", "Its heading."},
                                   {"text", Type::text, "", "What each row shows, with markup."},
                                   {"layer", Type::tables, "", "Layers to draw in each row's cell."},
                                   {"width", Type::length, "", "Columns without one share what is left."},
                                   {"align", Type::choice, "left", "Of the heading and the text.", "left centre right"},
                                   {"bold", Type::flag, "false", "Bold text."},
                               }};
    return schema;
}

const Schema& gradient() {
    static const Schema schema{"A gradient, as a `fill`",
                               {
                                   {"colours", Type::texts, "", "Two or more, evenly spaced."},
                                   {"angle", Type::number, "90", "Its direction: 0 is to the right, 90 down."},
                                   {"radial", Type::flag, "false", "Runs from the centre outwards."},
                               }};
    return schema;
}

const Schema* layer(std::string_view type) {
    const std::string_view name = type == "rectangle" ? "rect" : type == "circle" ? "ellipse" : type;
    const auto found = std::ranges::find_if(layer_schemas(), [&](const auto& entry) { return entry.first == name; });
    return found == layer_schemas().end() ? nullptr : &found->second;
}

Strings layer_types() {
    Strings types;
    for (const auto& entry : layer_schemas()) {
        types.push_back(entry.first);
    }
    return types;
}

} // namespace pb::options
