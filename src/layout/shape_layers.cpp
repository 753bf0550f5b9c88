#include "layout/layer.h"

#include "game/options.h"

namespace pb {
namespace {

std::optional<Stroke> stroke_of(const Layer& layer) {
    const Settings& settings = layer.settings;
    const auto colour = settings.colour("stroke");
    const double width = settings.length("stroke_width", layer.box.size().shorter());
    if (!colour || width <= 0) {
        return std::nullopt;
    }
    const std::string cap = settings.choice("cap");
    Stroke stroke{*colour, width,
                  cap == "round"    ? Cap::round
                  : cap == "square" ? Cap::square
                                    : Cap::butt,
                  settings.lengths("dash")};
    if (!stroke.dash.empty() && (std::ranges::min(stroke.dash) < 0 || std::ranges::max(stroke.dash) < 0.05)) {
        settings.reject("dash", settings.raw("dash"),
                        "write a dash and a gap, such as [2, 1]; neither may be negative, nor both zero");
        stroke.dash.clear();
    }
    return stroke;
}

void fill_with_gradient(Shape& shape, const Layer& layer) {
    const Settings settings(layer.settings.raw("fill"), options::gradient(), layer.settings.problems(),
                            layer.frame->scope);
    Gradient gradient;
    for (const Node& value : settings.values("colours")) {
        gradient.colours.push_back(settings.colour_of(value).value_or(white.faded(0)));
    }
    if (gradient.colours.size() < 2) {
        settings.problems().error("bad-value", settings.place("colours"), "a gradient needs two colours or more",
                                  R"(write colours = ["white", "#24508f"])");
        return;
    }
    const Rect& box = layer.box;
    const Point along = heading(settings.number("angle"));
    const double reach = (std::abs(along.x) * box.width + std::abs(along.y) * box.height) / 2;
    gradient.radial = settings.flag("radial");
    gradient.from = gradient.radial ? box.centre() : box.centre() - along * reach;
    gradient.to = box.centre() + (gradient.radial ? Point{std::max(box.width, box.height) / 2, 0} : along * reach);
    shape.fill = mix(gradient.colours.front(), gradient.colours.back(), 0.5);
    shape.gradient = std::make_shared<Gradient>(std::move(gradient));
}

void paint(Path path, const Layer& layer, Picture& picture) {
    Shape shape{std::move(path), std::nullopt, stroke_of(layer)};
    if (layer.settings.has("fill") && layer.settings.raw("fill").is_table()) {
        fill_with_gradient(shape, layer);
    } else if (layer.settings.has("fill")) {
        shape.fill = layer.settings.colour("fill");
    } else if (!layer.settings.has("stroke") && !is_one_of(layer.type, "line group stack")) {
        shape.fill = soft_black;
    }
    const Role role = shape.fill ? layer.role() : Role::line;
    picture.add(std::move(shape), role);
}

Path box_path(const Layer& layer) {
    const double radius = layer.settings.length("radius", layer.box.size().shorter());
    return radius > 0 || layer.settings.has("stroke") ? rectangle(layer.box, radius) : rectangle(layer.bleeding_box());
}

Points corners_of(const Layer& layer, std::size_t least) {
    Points corners = layer.settings.points("points", layer.box.size());
    if (corners.size() < least) {
        layer.settings.reject("points", layer.settings.raw("points"),
                              "give " + std::to_string(least) + " points at least");
    }
    for (Point& corner : corners) {
        corner = corner + layer.box.origin();
    }
    return corners;
}

Path line_path(const Layer& layer) {
    const Settings& settings = layer.settings;
    if (settings.has("points")) {
        return polyline(corners_of(layer, 2));
    }
    const Rect& box = layer.box;
    if (!settings.has("from") && !settings.has("to")) {
        return box.width >= box.height ? segment(box.at(0, 0.5), box.at(1, 0.5))
                                       : segment(box.at(0.5, 0), box.at(0.5, 1));
    }
    const bool complete = settings.require("from", "[0, 0]") && settings.require("to", "[10, 0]");
    return complete ? segment(box.origin() + settings.point("from", box.size()),
                              box.origin() + settings.point("to", box.size()))
                    : Path{};
}

Path polygon_path(const Layer& layer) {
    if (layer.settings.has("points")) {
        return polygon(corners_of(layer, 3));
    }
    const int sides = layer.settings.count("sides");
    if (sides < 3 || sides > 360) {
        layer.settings.reject("sides", layer.settings.value("sides"), "a polygon has from 3 to 360 sides");
        return {};
    }
    return polygon(regular_corners(layer.box, sides, layer.settings.number("inner")));
}

Path path_from_data(const Node& data, const Layer& layer, const std::string& hint) {
    const auto path = parse_svg_path(data.text);
    if (!path) {
        layer.settings.problems().error("bad-value", data.place, in_quotes(data.text) + " is not SVG path data", hint);
    }
    return path.value_or(Path{});
}

Path drawn_path(const Layer& layer) {
    if (!layer.settings.require("d", "\"M 0 0 L 10 0 L 5 8 Z\"")) {
        return {};
    }
    const Path path = path_from_data(layer.settings.value("d"), layer,
                                     "it starts with M and a point, such as \"M 0 0 L 10 0 L 5 8 Z\"");
    const Point view = layer.settings.point("view");
    if (view.x > 0 && view.y > 0) {
        return path.transformed(Transform::mapping({0, 0, view.x, view.y}, layer.box.fitting({view.x, view.y})));
    }
    if (layer.settings.has("view")) {
        layer.settings.reject("view", layer.settings.raw("view"), "give a width and a height above zero");
    }
    return path.transformed(Transform::move(layer.box.origin()));
}

} // namespace

void draw_shape(const Layer& layer, Picture& picture) {
    const std::string& type = layer.type;
    if (type == "ellipse" || type == "circle") {
        const bool whole_face = layer.box.grown(0.01).contains(layer.frame->face) && !layer.settings.has("stroke");
        paint(ellipse(whole_face ? layer.bleeding_box() : layer.box), layer, picture);
    } else {
        paint(type == "line"      ? line_path(layer)
              : type == "polygon" ? polygon_path(layer)
              : type == "path"    ? drawn_path(layer)
                                  : box_path(layer),
              layer, picture);
    }
}

void draw_panel(const Layer& layer, Picture& picture) { paint(box_path(layer), layer, picture); }

std::optional<Path> clip_of(const Layer& layer) {
    const Node clip = layer.settings.value("clip");
    const std::string name = folded(clip.text);
    const double radius = layer.settings.length("radius", layer.box.size().shorter());
    if (name.empty() && (layer.type != "image" || radius == 0)) {
        return std::nullopt;
    }
    if (name.empty() || is_one_of(name, "rect rectangle")) {
        return rectangle(radius > 0 ? layer.box : layer.bleeding_box(), radius);
    }
    if (is_one_of(name, "ellipse circle hexagon")) {
        return name == "hexagon" ? hexagon(layer.box) : ellipse(layer.box);
    }
    return path_from_data(clip, layer, "clip takes rect, ellipse, hexagon or path data")
        .transformed(Transform::move(layer.box.origin()));
}

} // namespace pb
