// The CSS in SVG files.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace pb {

using Declarations = std::map<std::string, std::string>;

/// The properties of CSS such as "fill: red; stroke: none".
Declarations declarations_in(std::string_view style);

/// The address in "url(...)", or nothing.
std::string_view link_in(std::string_view value);
/// The list of families that `font-family` or `font` gives, or nothing.
std::string font_families_in(const Declarations& declarations);

/// CSS drops a whole `font-family` in which a bare word starts with a digit, as in Source Sans 3, though drawing
/// programs write them so. This escapes those digits in an SVG's text.
std::string with_legal_families(std::string_view svg);

/// Leaves the sRGB colour that stands before each `icc-color(...)`, for librsvg would drop both.
std::string without_icc_colours(std::string_view svg);

/// As much of CSS as tells what an element may use: a selector counts by its last name, class or id alone.
class StyleSheet {
public:
    void add(std::string css);
    [[nodiscard]] Declarations declarations_for(std::string_view name, const std::string& id,
                                                std::string_view classes) const;

private:
    std::map<std::string, Declarations> by_selector_;
};

} // namespace pb
