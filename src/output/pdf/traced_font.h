// A font made afresh from outlines, for a face that a PDF cannot hold as it is.
#pragma once

#include "output/pdf/content.h"

namespace pb {

/// In the Compact Font Format (Adobe Technical Notes 5176 and 5177), keyed by the glyphs' numbers in `file`.
std::string traced_font(const FontFile& file, const GlyphTexts& glyphs, const std::string& name);

} // namespace pb
