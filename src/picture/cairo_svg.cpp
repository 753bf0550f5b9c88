// librsvg has done the hard part (styles, units, references). What Cairo writes of it is a flat list of paths. Each
// version spells them differently, so this reads by SVG's own rules, and gives up at the first thing it does not know.
#include "picture/cairo_svg.h"

#include "base/quantity.h"
#include "picture/svg_style.h"

#include <pugixml.hpp>

namespace pb {
namespace {

/// What stands between the brackets of `name(...)`.
std::optional<std::string_view> argument_of(std::string_view name, std::string_view text) {
    if (!text.starts_with(name) || !text.substr(name.size()).starts_with('(') || !text.ends_with(')')) {
        return std::nullopt;
    }
    return text.substr(name.size() + 1, text.size() - name.size() - 2);
}

Strings list_items(std::string_view text) {
    Strings items = split(replaced(std::string(text), ",", " "), ' ');
    std::erase(items, "");
    return items;
}

/// An element's properties. Each is taken at most once, so that any which are left over were not understood.
class SvgProperties {
public:
    explicit SvgProperties(const pugi::xml_node& element) : left_(declarations_in(element.attribute("style").value())) {
        for (const pugi::xml_attribute& attribute : element.attributes()) {
            left_.try_emplace(attribute.name(), trimmed(attribute.value()));
        }
        left_.erase("style");
        left_.erase("id");
    }

    [[nodiscard]] bool all_understood() const { return valid_ && left_.empty(); }

    std::string text(const std::string& name, const char* otherwise = "") {
        auto entry = left_.extract(name);
        return entry ? std::move(entry.mapped()) : otherwise;
    }

    double number(const std::string& name, const char* otherwise) { return as_number(text(name, otherwise)); }

    /// The place of the value among `words`, of which the first is SVG's default.
    int choice(const std::string& name, std::initializer_list<const char*> words) {
        const auto* found = std::ranges::find(words, text(name, *words.begin()));
        valid_ = valid_ && found != words.end();
        return valid_ ? static_cast<int>(found - words.begin()) : 0;
    }

    std::optional<Colour> paint(const std::string& name, const char* otherwise) {
        const std::string value = text(name, otherwise);
        const double alpha = number(name + "-opacity", "1");
        if (value == "none") {
            return std::nullopt;
        }
        std::vector<double> shares;
        for (const std::string& part : list_items(argument_of("rgb", value).value_or(""))) {
            shares.push_back(part.ends_with('%') ? as_number(part.substr(0, part.size() - 1)) / 100
                                                 : as_number(part) / 255);
        }
        valid_ = valid_ && shares.size() == 3;
        return valid_ ? Colour{shares[0], shares[1], shares[2], alpha} : black;
    }

    std::vector<double> dashes() {
        const std::string value = text("stroke-dasharray", "none");
        return value == "none" ? std::vector<double>{} : as_numbers(value);
    }

    std::optional<Transform> transform() {
        const std::string value = text("transform");
        const std::vector<double> m = as_numbers(argument_of("matrix", value).value_or(""));
        valid_ = valid_ && (value.empty() || m.size() == 6);
        return m.size() == 6 ? std::optional(Transform{m[0], m[1], m[2], m[3], m[4], m[5]}) : std::nullopt;
    }

    Path outline(std::string_view element) {
        if (element == "rect") {
            return rectangle({number("x", "0"), number("y", "0"), number("width", "0"), number("height", "0")});
        }
        const auto path = parse_svg_path(text("d"));
        valid_ = valid_ && element == "path" && path;
        return path.value_or(Path{});
    }

private:
    double as_number(const std::string& text) {
        const auto value = parse_number(text);
        valid_ = valid_ && value;
        return value.value_or(0);
    }

    std::vector<double> as_numbers(std::string_view text) {
        std::vector<double> numbers;
        for (const std::string& part : list_items(text)) {
            numbers.push_back(as_number(part));
        }
        return numbers;
    }

    Declarations left_;
    bool valid_ = true;
};

/// Whether a line along the path has ends to cap, and corners to join.
struct Features {
    bool ends = false;
    bool corners = false;
};

Features features_of(const Path& path) {
    Features features;
    bool open = false;
    for (const Path::Verb verb : path.verbs) {
        features.ends = features.ends || (open && verb == Path::Verb::move);
        features.corners = features.corners || (open && verb != Path::Verb::move);
        open = verb == Path::Verb::line || verb == Path::Verb::curve;
    }
    features.ends = features.ends || open;
    return features;
}

std::optional<Stroke> pen_of(SvgProperties& properties, const Path& path) {
    const auto colour = properties.paint("stroke", "none");
    Stroke pen{colour.value_or(black),
               properties.number("stroke-width", "1"),
               static_cast<Cap>(properties.choice("stroke-linecap", {"butt", "round", "square"})),
               properties.dashes(),
               properties.number("stroke-dashoffset", "0"),
               static_cast<Join>(properties.choice("stroke-linejoin", {"miter", "round", "bevel"})),
               properties.number("stroke-miterlimit", "4")};
    // What cannot show follows what can, so that pens change less often.
    const Features features = features_of(path);
    if (!features.corners) {
        pen.join.reset();
    } else if (!features.ends && pen.dash.empty() && pen.join == Join::round) {
        pen.cap = Cap::round;
    }
    return colour ? std::optional(std::move(pen)) : std::nullopt;
}

bool add_shape(Picture& picture, const pugi::xml_node& element) {
    SvgProperties properties(element);
    Shape shape{properties.outline(element.name()), properties.paint("fill", "rgb(0,0,0)")};
    shape.stroke = pen_of(properties, shape.path);
    shape.even_odd = properties.choice("fill-rule", {"nonzero", "evenodd"}) == 1;
    if (const auto transform = properties.transform()) {
        Picture part;
        part.add(std::move(shape));
        picture.place(std::move(part), *transform);
    } else {
        picture.add(std::move(shape));
    }
    return properties.all_understood() && element.first_child().empty();
}

using ClipPaths = std::map<std::string, pugi::xml_node, std::less<>>; ///< by "#id"

/// Nothing unless the reference is to a clip of one plain outline.
std::optional<Path> clip_at(std::string_view reference, const ClipPaths& clips) {
    const auto found = clips.find(argument_of("url", reference).value_or(""));
    if (found == clips.end() || !SvgProperties(found->second).all_understood()) {
        return std::nullopt;
    }
    const pugi::xml_node element = found->second.first_child();
    SvgProperties properties(element);
    Path outline = properties.outline(element.name());
    properties.choice("clip-rule", {"nonzero"});
    if (!properties.all_understood() || outline.empty() || !element.next_sibling().empty()) {
        return std::nullopt;
    }
    return outline;
}

bool add_children(Picture& picture, const pugi::xml_node& parent, const ClipPaths& clips);

bool add_group(Picture& picture, const pugi::xml_node& element, const ClipPaths& clips) {
    SvgProperties properties(element);
    const std::string reference = properties.text("clip-path");
    properties.choice("clip-rule", {"nonzero"});
    if (reference.empty()) {
        return properties.all_understood() && add_children(picture, element, clips);
    }
    const auto clip = clip_at(reference, clips);
    Picture inside;
    if (!clip || !properties.all_understood() || !add_children(inside, element, clips)) {
        return false;
    }
    picture.add(Group{share(std::move(inside)), {}, clip});
    return true;
}

bool add_children(Picture& picture, const pugi::xml_node& parent, const ClipPaths& clips) {
    for (const pugi::xml_node& element : parent.children()) {
        const std::string_view name = element.name();
        if (name != "defs" && !(name == "g" ? add_group(picture, element, clips) : add_shape(picture, element))) {
            return false;
        }
    }
    return true;
}

} // namespace

std::optional<Picture> read_cairo_svg(const std::string& text) {
    pugi::xml_document document;
    if (!document.load_buffer(text.data(), text.size()) || !document.select_node("//style").node().empty()) {
        return std::nullopt;
    }
    const pugi::xml_node root = document.child("svg");
    SvgProperties properties(root);
    for (const char* name : {"xmlns", "xmlns:xlink", "version", "width", "height", "viewBox"}) {
        properties.text(name);
    }
    ClipPaths clips;
    for (const pugi::xpath_node& clip : document.select_nodes("//clipPath")) {
        clips[std::string("#") + clip.node().attribute("id").value()] = clip.node();
    }
    Picture picture;
    if (!properties.all_understood() || !add_children(picture, root, clips) || picture.empty()) {
        return std::nullopt;
    }
    return picture;
}

} // namespace pb
