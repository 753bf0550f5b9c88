// What librsvg passes over in silence. That differs between its versions, so it is asked to draw a specimen.
#pragma once

#include <string>

namespace pb {

/// An attribute, or a property of CSS.
struct SvgSetting {
    std::string name;
    std::string value;
    auto operator<=>(const SvgSetting&) const = default;
};

/// Whether it changes a drawing, in a way that some librsvg does not know.
bool is_doubtful(const SvgSetting& setting);
bool is_of_text(const SvgSetting& setting);
/// For a doubtful one. One of text needs an SvgFontScope.
bool is_followed(const SvgSetting& setting);

} // namespace pb
