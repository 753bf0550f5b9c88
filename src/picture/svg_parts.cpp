#include "picture/svg_parts.h"

#include "base/quantity.h"

#include <pugixml.hpp>
#include <sstream>
#include <utility>

namespace pb {
namespace {

/// Entities and spaces pass through as they were written.
pugi::xml_document svg_as_written(const std::string& svg) {
    pugi::xml_document document;
    document.load_buffer(svg.data(), svg.size(), (pugi::parse_full | pugi::parse_ws_pcdata) & ~pugi::parse_escapes,
                         pugi::encoding_utf8);
    return document;
}

std::string text_of_svg(const pugi::xml_document& document) {
    std::ostringstream text;
    document.save(text, "", pugi::format_raw | pugi::format_no_declaration | pugi::format_no_escapes);
    return std::move(text).str();
}

void remove_size(pugi::xml_node root) {
    for (const char* attribute : {"width", "height", "viewBox"}) {
        root.remove_attribute(attribute);
    }
}

/// A name with the root's prefix, if that has one.
std::string svg_name(const pugi::xml_node& root, const std::string& local) {
    const std::string_view own = root.name();
    return std::string(own.substr(0, own.find(':') + 1)) + local;
}

bool is_only_defined(pugi::xml_node element, const pugi::xml_node& root) {
    for (; element != root; element = element.parent()) {
        if (element.name() == svg_name(root, "defs") || element.name() == svg_name(root, "symbol")) {
            return true;
        }
    }
    return false;
}

/// Its neighbours stay as definitions, which it may use.
void show_alone(pugi::xml_node element, const pugi::xml_node& root) {
    pugi::xml_node hidden = element.parent().prepend_child(svg_name(root, "defs").c_str());
    for (pugi::xml_node next = hidden.next_sibling(); !next.empty();) {
        if (const pugi::xml_node neighbour = std::exchange(next, next.next_sibling()); neighbour != element) {
            hidden.append_move(neighbour);
        }
    }
    const std::string style = std::string(element.attribute("style").value()) + ";display:inline";
    element.remove_attribute("style");
    element.append_attribute("style") = style.c_str();
}

} // namespace

Strings ids_in_svg(const std::string& svg) {
    const pugi::xml_document document = svg_as_written(svg);
    Strings ids;
    for (const pugi::xpath_node& id : document.select_nodes("//@id")) {
        ids.emplace_back(id.attribute().value());
    }
    return ids;
}

std::optional<std::string> svg_with_only(const std::string& svg, const std::string& id) {
    const pugi::xml_document document = svg_as_written(svg);
    pugi::xml_node root = document.document_element();
    pugi::xml_node element =
        document.find_node([&](const pugi::xml_node& node) { return node.attribute("id").value() == id; });
    if (element.empty()) {
        return std::nullopt;
    }
    if (is_only_defined(element, root)) {
        element = root.append_child(svg_name(root, "use").c_str());
        element.append_attribute("href") = ("#" + id).c_str();
    }
    for (; element != root; element = element.parent()) {
        show_alone(element, root);
    }
    remove_size(root);
    return text_of_svg(document);
}

std::string svg_with_view(const std::string& svg, const Rect& view) {
    const pugi::xml_document document = svg_as_written(svg);
    remove_size(document.document_element());
    document.document_element().append_attribute("viewBox") =
        joined({short_number(view.x), short_number(view.y), short_number(view.width), short_number(view.height)}, " ")
            .c_str();
    return text_of_svg(document);
}

} // namespace pb
