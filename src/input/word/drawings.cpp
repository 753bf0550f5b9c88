// Pictures and text boxes, in DrawingML or in the older VML.
#include "input/word/reader.h"

#include "base/quantity.h"
#include "base/system.h"

#include <algorithm>
#include <cmath>

namespace pb {
namespace {

double drawing_number(const pugi::xml_node& node, const char* name, double unit) {
    return node.attribute(name).as_int() / unit;
}

/// Of `style="width:120pt;height:80pt"`.
double styled_length(const pugi::xml_node& shape, std::string_view name) {
    for (const std::string& setting : split(shape.attribute("style").value(), ';')) {
        if (const Strings sides = split(setting, ':'); sides.size() == 2 && trimmed(sides.front()) == name) {
            return parse_length(sides.back()).value_or(0);
        }
    }
    return 0;
}

void read_placing(const pugi::xml_node& image, const pugi::xml_node& drawing, EmbeddedPicture& picture) {
    constexpr double units_per_mm = 36'000;
    constexpr double units_per_degree = 60'000;
    constexpr double units_per_whole = 100'000;
    constexpr double least_share = 0.01;
    if (local_name(image.name()) == "imagedata") {
        picture.size = {styled_length(image.parent(), "width"), styled_length(image.parent(), "height")};
        picture.description = checked_text(image.parent().attribute("alt").value());
        return;
    }
    const pugi::xml_node placing = child_named(child_named(image.parent().parent(), "spPr"), "xfrm");
    const pugi::xml_node extent = child_named(placing, "ext");
    picture.size = {drawing_number(extent, "cx", units_per_mm), drawing_number(extent, "cy", units_per_mm)};
    picture.degrees = drawing_number(placing, "rot", units_per_degree);
    picture.description = checked_text(descendant_named(drawing, "docPr").attribute("descr").value());
    const auto cut = [crop = child_named(image.parent(), "srcRect")](const char* side) {
        return std::clamp(drawing_number(crop, side, units_per_whole), 0.0, 1 - least_share);
    };
    picture.part = {cut("l"), cut("t"), std::max(least_share, 1 - cut("l") - cut("r")),
                    std::max(least_share, 1 - cut("t") - cut("b"))};
}

} // namespace

void WordReader::read_drawing(const pugi::xml_node& drawing, Line& line) {
    if (!read_drawing_part(drawing, drawing, line)) {
        leave_out(Omission::drawing);
    }
}

/// False if it holds no picture and no text.
bool WordReader::read_drawing_part(const pugi::xml_node& node, const pugi::xml_node& drawing, Line& line) {
    const std::string_view name = local_name(node.name());
    if (name == "AlternateContent") {
        return read_drawing_part(first_choice(node), drawing, line);
    }
    if (name == "blip" || (name == "imagedata" && !attribute_named(node, "id").empty())) {
        add_picture(node, drawing, line);
        return true;
    }
    if (name == "txbxContent") {
        TypedParagraphs box = boxed(read_blocks(node));
        std::ranges::move(box, std::back_inserter(line.after));
        return !box.empty();
    }
    if (attribute_named(node, "hr").as_bool()) {
        count();
        line.add_beside({.role = TypedParagraph::Role::block, .block = {Block::Kind::rule}});
        return true;
    }
    bool found = false;
    for (const pugi::xml_node& inner : node) {
        const bool read = read_drawing_part(inner, drawing, line);
        if (!read && local_name(inner.name()) == "wsp" && name != "graphicData") { // one shape of a group
            leave_out(Omission::drawing);
        }
        found = found || read;
    }
    return found;
}

void WordReader::add_picture(const pugi::xml_node& image, const pugi::xml_node& drawing, Line& line) {
    const std::string& part =
        links_.by_id[attribute_named(image, local_name(image.name()) == "blip" ? "embed" : "id").value()];
    const std::string extension = extension_of(to_path(checked_text(part)));
    if (!part.empty() && !is_one_of(extension, ".png .jpg .jpeg .jfif .webp .svg")) {
        leave_out(Omission::picture_format, extension);
        return;
    }
    const auto [held, added] = pictures_.try_emplace(part);
    if (auto bytes = added && !part.empty() ? parts_->bytes_of(part) : std::nullopt) {
        held->second = std::make_shared<const std::string>(std::move(*bytes));
    }
    if (!held->second) {
        leave_out(Omission::linked_picture);
        return;
    }
    EmbeddedPicture picture{part, held->second};
    read_placing(image, drawing, picture);
    count(part.size() + picture.description.size());
    TypedParagraph paragraph{TypedParagraph::Role::picture,
                             {{.text = "",
                               .picture = part,
                               .offset = transcript_.size(),
                               .embedded = std::make_shared<const EmbeddedPicture>(std::move(picture))}}};
    transcript_ += "[" + to_text(to_path(part).filename()) + "] ";
    line.add_beside(std::move(paragraph));
}

} // namespace pb
