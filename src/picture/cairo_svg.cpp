// librsvg has done the hard part (styles, units, references). What Cairo writes of it is a flat list of paths.
#include "base/quantity.h"
#include "picture/image.h"

#include <pugixml.hpp>

namespace pb {
namespace {

/// The numbers in "rgb(1%,2%,3%)", "matrix(1,0,0,1,0,0)" or "4,2".
std::vector<double> numbers_in(const std::string& text) {
    std::vector<double> numbers;
    for (const std::string& part : split(text.substr(text.find('(') + 1), ',')) {
        if (const auto number = parse_number(part.substr(0, part.find_first_of("%)")))) {
            numbers.push_back(*number);
        }
    }
    return numbers;
}

using Style = std::map<std::string, std::string>;

Style style_of(const pugi::xml_node& element) {
    Style style;
    for (const std::string& declaration : split(element.attribute("style").value(), ';')) {
        if (const Strings parts = split(declaration, ':'); parts.size() == 2) {
            style[std::string(trimmed(parts[0]))] = parts[1];
        }
    }
    return style;
}

std::optional<Colour> colour_of(Style& style, const std::string& property) {
    const std::vector<double> rgb = numbers_in(style[property]);
    if (rgb.size() != 3) {
        return std::nullopt;
    }
    return Colour{rgb[0] / 100, rgb[1] / 100, rgb[2] / 100, parse_number(style[property + "-opacity"]).value_or(1)};
}

bool add_path(Picture& picture, const pugi::xml_node& element) {
    const std::string_view declarations = element.attribute("style").value();
    auto path = parse_svg_path(element.attribute("d").value());
    if (!path || declarations.find("url(") != std::string_view::npos ||
        declarations.find("comp-op") != std::string_view::npos) {
        return false;
    }
    Style style = style_of(element);
    Shape shape{std::move(*path), colour_of(style, "fill"), std::nullopt, style["fill-rule"] == "evenodd"};
    if (const auto colour = colour_of(style, "stroke")) {
        const bool round_join = style["stroke-linejoin"] == "round";
        const bool closed = !shape.path.empty() && std::ranges::count(shape.path.verbs, Path::Verb::close) > 0;
        const std::string& cap = style["stroke-linecap"];
        shape.stroke = Stroke{*colour, parse_number(style["stroke-width"]).value_or(1),
                              cap == "round" || (round_join && closed) ? Cap::round
                              : cap == "square"                        ? Cap::square
                                                                       : Cap::butt,
                              numbers_in(style["stroke-dasharray"])};
    }
    const std::vector<double> m = numbers_in(element.attribute("transform").value());
    if (m.size() == 6) {
        Picture part;
        part.add(std::move(shape));
        picture.place(std::move(part), {m[0], m[1], m[2], m[3], m[4], m[5]});
    } else {
        picture.add(std::move(shape));
    }
    return true;
}

bool add_children(Picture& picture, const pugi::xml_node& parent, const pugi::xml_node& definitions) {
    for (const pugi::xml_node& element : parent.children()) {
        const std::string_view name = element.name();
        const std::string reference = element.attribute("clip-path").value(); // url(#clip1)
        if (name == "g" && reference.size() > 6) {
            const std::string id = reference.substr(5, reference.size() - 6);
            const auto clip = parse_svg_path(
                definitions.find_child_by_attribute("clipPath", "id", id.c_str()).child("path").attribute("d").value());
            Picture inside;
            if (!clip || clip->empty() || element.attribute("clip-rule").value() == std::string_view("evenodd") ||
                !add_children(inside, element, definitions)) {
                return false;
            }
            picture.add(Group{share(std::move(inside)), {}, clip});
        } else if (name != "path" || !add_path(picture, element)) {
            return false;
        }
    }
    return true;
}

} // namespace

std::optional<Picture> read_cairo_svg(const std::string& text) {
    pugi::xml_document document;
    const bool parsed = document.load_buffer(text.data(), text.size());
    const pugi::xml_node root = document.child("svg");
    Picture picture;
    return parsed && add_children(picture, root.child("g"), root.child("defs")) ? std::optional(std::move(picture))
                                                                                : std::nullopt;
}

} // namespace pb
