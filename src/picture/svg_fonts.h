// The fonts of an SVG's text, which are the game's.
#pragma once

#include "picture/cairo_handles.h"

namespace pb {

/// While it lives, librsvg finds only these fonts on this thread. With null, it does nothing.
class SvgFontScope {
public:
    explicit SvgFontScope(_FcConfig* fonts);
    ~SvgFontScope();
    SvgFontScope(const SvgFontScope&) = delete;
    SvgFontScope& operator=(const SvgFontScope&) = delete;

private:
    std::unique_lock<std::recursive_mutex> lock_;
};

/// Whether a CSS list of families starts with a generic one, or names one of `fonts`.
bool offers_family(_FcConfig* fonts, const std::string& families);
/// Those of the text's characters that none of `fonts` has.
std::string characters_lacking(_FcConfig* fonts, const std::string& text);

} // namespace pb
