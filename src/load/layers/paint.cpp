#include "load/layers/layer.h"

namespace pb {
namespace {

constexpr std::array<Keyword<Cap>, 3> cap_words{{{"butt", Cap::butt}, {"round", Cap::round}, {"square", Cap::square}}};

std::optional<std::vector<ColourFormula>> parse_colours(const Node& node, const Type<std::vector<ColourFormula>>&,
                                                        const Asked& asked) {
    std::vector<ColourFormula> all;
    for (const Node* item : node.each()) {
        all.push_back(formula_of<std::optional<Colour>>(*item, types::colour, asked));
    }
    return all;
}

struct GradientOptions {
    GradientFill gradient;
    Written<std::vector<ColourFormula>> colours;
};

void declare(Options& options, GradientOptions& own) {
    options.title("A gradient, as a `fill`");
    options.add("colours", own.colours, Type<std::vector<ColourFormula>>{forms::texts, parse_colours}, "",
                "Two or more, evenly spaced.");
    options.add("angle", own.gradient.angle, types::number, "90", "Its direction: 0 is to the right, 90 down.");
    options.add("radial", own.gradient.radial, types::flag, "false", "Runs from the centre outwards.");
}

std::optional<Fill> parse_fill(const Node& node, const Type<Fill>&, const Asked& asked) {
    if (!node.is_table()) {
        return Fill{formula_of<std::optional<Colour>>(node, types::colour, asked)};
    }
    auto [gradient, colours] = read_options<GradientOptions>(node, asked.reader);
    if (colours.value.size() < 2) {
        const Problem fault{Severity::error, "bad-value", colours.place, say("a gradient needs two colours or more"),
                            say(R"(write colours = ["white", "#24508f"])")};
        return Fill{faulty_formula<std::optional<Colour>>({fault}, colours.place)};
    }
    gradient.colours = std::move(colours.value);
    return Fill{{}, std::move(gradient)};
}

std::optional<Path> path_in(const Node& node, Message hint, Problems& problems) {
    auto path = parse_svg_path(node.text);
    if (!path) {
        problems.error("bad-value", node.place, say("{0} is not SVG path data", shown(node)), std::move(hint));
    }
    return path;
}

std::optional<Path> parse_path(const Node& node, const Type<Path>&, const Asked& asked) {
    return path_in(node, say(R"(it starts with M and a point, such as "M 0 0 L 10 0 L 5 8 Z")"), asked.reader.problems);
}

std::optional<Clip> parse_clip(const Node& node, const Type<Clip>&, const Asked& asked) {
    using Shape = Clip::Shape;
    static constexpr std::array<Keyword<Shape>, 5> shapes{{{"rect", Shape::rectangle},
                                                           {"rectangle", Shape::rectangle},
                                                           {"ellipse", Shape::ellipse},
                                                           {"circle", Shape::ellipse},
                                                           {"hexagon", Shape::hexagon}}};
    if (const auto* named = find_named(shapes, node.text)) {
        return Clip{named->value};
    }
    const auto path = path_in(node, say("clip takes rect, ellipse, hexagon or path data"), asked.reader.problems);
    return path ? std::optional(Clip{Shape::path, *path}) : std::nullopt;
}

} // namespace

constexpr Type<Path> types::path = told_when_used(Type<Path>{forms::text, parse_path, true});

void declare_paint(Options& options, Paint& paint) {
    constexpr Form form{"a colour or a gradient", sentence("{0} must be a colour or a gradient, not {1}"),
                        Holds::various};
    options.add("fill", paint.fill, Type<Fill>{form, parse_fill, true, schema_of<GradientOptions>}, "",
                "The inside. `none` leaves it clear.");
    options.add("stroke", paint.pen.colour, types::colour, "", "The line round it.");
    declare_line_style(options, paint.pen);
}

void declare_line_style(Options& options, Pen& pen) {
    options.add("stroke_width", pen.width, types::length, "0.3", "That line's thickness.");
    options.add("dash", pen.dashes, types::dashes, "", "Lengths of dash and gap in turn.");
    options.add("cap", pen.cap, types::choice(cap_words), "butt",
                "The ends of lines; `round` rounds their corners too.");
}

void declare_radius(Options& options, Measure& radius) {
    options.add("radius", radius, types::length, "0", "Of the corners.");
}

void declare_clip(Options& options, Formula<Clip>& clip) {
    options.add("clip", clip, told_when_used(Type<Clip>{forms::text, parse_clip}), "",
                "`rect`, `ellipse`, `hexagon`, or SVG path data in mm from the box's corner.");
}

} // namespace pb
