// A page as Cairo writes it, in SVG or PDF.
#include "output/writers.h"
#include "picture/painter.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <pugixml.hpp>
#include <sstream>

namespace pb {
namespace {

std::string vector_file_of(const Page& page, Format format, Medium medium = Medium::vectors) {
    const auto create =
        format == Format::pdf ? cairo_pdf_surface_create_for_stream : cairo_svg_surface_create_for_stream;
    const auto lock = lock_cairo_fonts();
    std::string bytes;
    Painter painter(medium);
    const Surface surface(
        create(append_to_string, &bytes, page.size.width / mm_per_point, page.size.height / mm_per_point));
    if (format == Format::svg) {
        cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PT);
    }
    painter.paint_page(surface.get(), page, 1 / mm_per_point);
    cairo_surface_finish(surface.get());
    throw_if_failed(cairo_surface_status(surface.get()));
    return bytes;
}

/// Gives every id, and every reference to one, a number in the order that they are met.
class Renumbering : public pugi::xml_tree_walker {
public:
    bool for_each(pugi::xml_node& node) override {
        for (pugi::xml_attribute attribute : node.attributes()) {
            const std::string_view name = attribute.name();
            if (name == "id") {
                attribute = new_id(attribute.value()).c_str();
            } else if (name.ends_with("href") && *attribute.value() == '#') {
                attribute = ("#" + new_id(attribute.value() + 1)).c_str();
            } else if (std::string_view(attribute.value()).find(link) != std::string_view::npos) {
                attribute = with_new_links(attribute.value()).c_str();
            }
        }
        return true;
    }

private:
    static constexpr std::string_view link = "url(#";

    std::string new_id(const std::string& old) {
        return "n" + std::to_string(numbers_.try_emplace(old, numbers_.size() + 1).first->second);
    }

    std::string with_new_links(std::string value) {
        for (std::size_t at = value.find(link); at != std::string::npos; at = value.find(link, at)) {
            at += link.size();
            const std::string old = value.substr(at, value.find(')', at) - at);
            value.replace(at, old.size(), new_id(old));
        }
        return value;
    }

    std::map<std::string, std::size_t> numbers_;
};

} // namespace

std::string cairo_pdf_of(const Page& page) { return vector_file_of(page, Format::pdf); }

std::string quick_svg_of(const Page& page) { return vector_file_of(page, Format::svg, Medium::outlines); }

std::string svg_of(const Page& page) {
    std::string svg = vector_file_of(page, Format::svg);
    pugi::xml_document document;
    if (const auto parsed = document.load_buffer_inplace(svg.data(), svg.size()); !parsed) {
        throw std::runtime_error(parsed.description());
    }
    // Cairo numbers surfaces across the whole process, so the same page would differ from run to run.
    Renumbering renumbering;
    document.traverse(renumbering);
    std::ostringstream text;
    document.save(text, "", pugi::format_indent);
    return std::move(text).str();
}

} // namespace pb
