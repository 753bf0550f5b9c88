#include "picture/svg_survey.h"

#include "base/handle.h"
#include "base/limits.h"
#include "base/quantity.h"
#include "picture/raster/decode.h"
#include "picture/svg_style.h"

#include <glib.h>
#include <pugixml.hpp>

namespace pb {
namespace {

std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

std::string_view address_in(const pugi::xml_node& element) {
    for (const pugi::xml_attribute& attribute : element.attributes()) {
        if (local_name(attribute.name()) == "href") {
            return trimmed(attribute.value());
        }
    }
    return "";
}

bool is_words(const pugi::xml_node& node) {
    return (node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata) && !trimmed(node.value()).empty();
}

/// Of a data: address; nothing if it cannot be read. SVG is taken on trust, and librsvg reads WebP only in some of its
/// versions.
std::optional<std::size_t> pixels_embedded_in(std::string_view address) {
    const std::size_t comma = std::min(address.find(','), address.size());
    if (address.starts_with("data:image/svg") || !address.substr(0, comma).ends_with("base64")) {
        return 0;
    }
    gsize length = 0;
    const Handle<guchar, g_free> data(g_base64_decode(std::string(address.substr(comma)).c_str(), &length));
    const std::string_view file(reinterpret_cast<const char*>(data.get()), length);
    if (file.starts_with("GIF8")) {
        return 0;
    }
    try {
        return codec_of(file) == &webp_codec ? std::nullopt : std::optional(inspect_raster(file).size.count());
    } catch (const DamagedRaster&) {
        return std::nullopt;
    }
}

/// Roughly, in blurs.
double steps_of_effect(const pugi::xml_node& effect) {
    constexpr double morphology_steps = 20;
    constexpr double products_in_a_step = 4;
    const std::string_view name = local_name(effect.name());
    if (name == "feTurbulence") {
        return std::max(1.0, effect.attribute("numOctaves").as_double());
    }
    if (name == "feConvolveMatrix") {
        return std::max(1.0, static_cast<double>(split(effect.attribute("kernelMatrix").value(), ' ').size()) /
                                 products_in_a_step);
    }
    if (name == "feMorphology") {
        return morphology_steps;
    }
    return name.starts_with("fe") && local_name(effect.parent().name()) == "filter" ? 1 : 0;
}

struct DrawingCost {
    double elements = 0;
    double filter_steps = 0;

    void add(const DrawingCost& part, double times = 1) {
        elements += part.elements * times;
        filter_steps += part.filter_steps * times;
    }
};

double weight_of(const pugi::xml_node& element) {
    constexpr double bytes_worth_an_element = 200;
    return 1 + static_cast<double>(std::string_view(element.attribute("d").value()).size()) / bytes_worth_an_element;
}

class Surveyor : pugi::xml_tree_walker {
public:
    SvgSurvey survey(pugi::xml_document& document) {
        document.traverse(*this);
        const DrawingCost cost = visit(document.document_element(), {});
        found_.copies = cost.elements - written_;
        found_.filter_steps = cost.filter_steps;
        return std::move(found_);
    }

private:
    struct Surroundings {
        std::string font_families;
        bool in_text = false;
        int depth = 0;
    };

    bool for_each(pugi::xml_node& node) override {
        written_ += node.type() == pugi::node_element ? weight_of(node) : 0;
        if (const pugi::xml_attribute id = node.attribute("id")) {
            by_id_.try_emplace(id.value(), node);
        }
        if (is_words(node) && local_name(node.parent().name()) == "style") {
            sheet_.add(node.value());
        }
        return true;
    }

    [[nodiscard]] Declarations properties_of(const pugi::xml_node& element) const {
        Declarations properties = declarations_in(element.attribute("style").value());
        properties.merge(sheet_.declarations_for(local_name(element.name()), element.attribute("id").value(),
                                                 element.attribute("class").value()));
        for (const pugi::xml_attribute& attribute : element.attributes()) {
            if (is_one_of(attribute.name(), "display font-family filter") || !link_in(attribute.value()).empty() ||
                is_doubtful({attribute.name(), attribute.value()})) {
                properties.try_emplace(attribute.name(), trimmed(attribute.value()));
            }
        }
        return properties;
    }

    DrawingCost follow(std::string_view address, const Surroundings& around) {
        if (!address.starts_with('#')) {
            found_.links = found_.links || (!address.empty() && !address.starts_with("data:"));
            return {};
        }
        const auto target = by_id_.find(address.substr(1));
        if (target == by_id_.end()) {
            return {};
        }
        const std::string_view name = local_name(target->second.name());
        found_.masks_or_filters = found_.masks_or_filters || name == "mask" || name == "filter";
        if (is_one_of(name, "meshgradient meshGradient hatch solidcolor solidColor")) {
            found_.unknown_paints.emplace(name);
        }
        const auto [known, is_new] = costs_.try_emplace(target->second); // nothing, while a cycle is being followed
        if (is_new && !name.ends_with("Gradient")) {
            known->second = visit(target->second, {around.font_families, false, around.depth});
        }
        return known->second;
    }

    DrawingCost follow_all(const pugi::xml_node& element, const Declarations& properties, const Surroundings& around) {
        constexpr double corners_in_an_element = 20;
        DrawingCost cost;
        for (const auto& [property, value] : properties) {
            const bool at_each_corner = property == "marker" || property == "marker-mid";
            cost.add(follow(link_in(value), around),
                     at_each_corner ? (weight_of(element) - 1) * corners_in_an_element : 1);
            if (property == "filter" && link_in(value).empty() && value.find('(') != std::string::npos) {
                found_.masks_or_filters = true; // one of CSS's own, such as blur()
                ++cost.filter_steps;
            }
        }
        const std::string_view name = local_name(element.name());
        const std::string_view address = address_in(element);
        if (is_one_of(name, "image feImage use pattern filter tref")) {
            cost.add(follow(address, around));
        }
        if (name == "image" && address.starts_with("data:")) {
            found_.pictures = true;
            found_.may_set_text = found_.may_set_text || address.starts_with("data:image/svg");
            const std::optional<std::size_t> pixels = pixels_embedded_in(address);
            found_.unreadable_pictures = found_.unreadable_pictures || !pixels;
            found_.pixels += static_cast<double>(pixels.value_or(0));
        }
        return cost;
    }

    void note_doubts(const pugi::xml_node& element, const Declarations& properties, const Surroundings& around) {
        constexpr std::size_t most = 50;
        for (const auto& [name, value] : properties) {
            // Inkscape writes each wrapped line out as well, and some programs give every shape an origin.
            const bool idle = (is_one_of(name, "inline-size shape-inside") && !element.child("tspan").empty()) ||
                              (name == "transform-origin" && element.attribute("transform").empty() &&
                               !properties.contains("transform"));
            const SvgSetting setting{name, value};
            if (!idle && is_doubtful(setting) && (around.in_text || !is_of_text(setting)) &&
                found_.doubtful_settings.size() < most) {
                found_.doubtful_settings.insert(setting);
            }
        }
    }

    DrawingCost visit(const pugi::xml_node& element, Surroundings around) {
        constexpr int deepest = 500;
        const std::string_view name = local_name(element.name());
        Declarations properties = properties_of(element);
        if (properties["display"] == "none") {
            return {};
        }
        if (is_one_of(name, "flowRoot textPath foreignObject")) {
            const bool has_stand_in =
                local_name(element.parent().name()) == "switch" && !element.next_sibling().empty();
            if (!has_stand_in && !element.find_node(is_words).empty()) {
                found_.unknown_text.emplace(name);
            }
            return {};
        }
        if (++around.depth > deepest) {
            return {limits::svg_copies + written_ + 1};
        }
        around.in_text = around.in_text || name == "text";
        found_.may_set_text = found_.may_set_text || around.in_text;
        if (const std::string families = font_families_in(properties); !families.empty()) {
            around.font_families = families;
        }
        note_doubts(element, properties, around);
        DrawingCost cost{weight_of(element), steps_of_effect(element)};
        cost.add(follow_all(element, properties, around));
        for (const pugi::xml_node& child : element.children()) {
            if (around.in_text && is_words(child)) {
                found_.text += child.value();
                found_.font_families.insert(around.font_families);
            } else if (child.type() == pugi::node_element &&
                       !is_one_of(local_name(child.name()),
                                  "defs symbol mask filter pattern marker clipPath title desc "
                                  "metadata style linearGradient radialGradient")) {
                cost.add(visit(child, around));
            }
        }
        return cost;
    }

    SvgSurvey found_;
    StyleSheet sheet_;
    std::map<std::string_view, pugi::xml_node> by_id_;
    std::map<pugi::xml_node, DrawingCost> costs_;
    double written_ = 0;
};

} // namespace

SvgSurvey survey_svg(const std::string& text) {
    pugi::xml_document document;
    document.load_buffer(text.data(), text.size());
    SvgSurvey survey = Surveyor().survey(document);
    survey.font_families.erase("");
    survey.may_set_text = survey.may_set_text || text.find("<text") != std::string::npos; // in an entity, perhaps
    return survey;
}

} // namespace pb
