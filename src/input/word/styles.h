// What a Word file's styles and lists say of a paragraph or a run.
#pragma once

#include "input/outline.h"
#include "input/package.h"

#include <array>
#include <set>

namespace pb {

/// The `val` of a child, in which Word keeps nearly every setting.
pugi::xml_attribute word_setting(const pugi::xml_node& parent, std::string_view name);
/// Of a switch such as `<w:b/>`.
bool is_switched_on(const pugi::xml_node& setting);
/// What a character of the Symbol or a Wingdings font shows, or a blank if that is not known.
std::string word_symbol(std::string_view font, char32_t code);

/// The parts must outlive it.
class WordStyles {
public:
    WordStyles(const pugi::xml_node& styles, const pugi::xml_node& numbering);

    /// A paragraph with these properties, without its text. It counts as the next of its list.
    TypedParagraph start_paragraph(const pugi::xml_node& properties);
    [[nodiscard]] bool is_in_contents(const pugi::xml_node& paragraph_properties) const;
    /// Whether a switch such as "b" is on for a run: by itself, by its style, or by its paragraph's.
    [[nodiscard]] bool is_on(std::string_view name, const pugi::xml_node& run_properties,
                             const pugi::xml_node& paragraph_properties) const;
    [[nodiscard]] bool marks_first_row(const pugi::xml_node& table_properties) const;

private:
    static constexpr std::size_t list_levels = 9;
    using Counts = std::array<std::optional<int>, list_levels>;

    /// The style, and those that it is based on.
    [[nodiscard]] std::vector<pugi::xml_node> lineage(const pugi::xml_attribute& id) const;
    [[nodiscard]] pugi::xml_node inherited(const pugi::xml_attribute& id, std::string_view group,
                                           std::string_view name) const;
    [[nodiscard]] pugi::xml_node definition_of(const pugi::xml_node& list) const;
    void count_item(const std::string& list_id, TypedParagraph& item);

    std::map<std::string, pugi::xml_node> styles_;
    std::map<std::string, pugi::xml_node> lists_;
    std::map<std::string, pugi::xml_node> definitions_;
    std::map<pugi::xml_node, Counts> counts_; ///< lists that share a definition count on from each other
    std::set<std::pair<std::string, int>> begun_;
};

} // namespace pb
