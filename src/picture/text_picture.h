// Lines of glyphs as a picture.
#pragma once

#include "picture/paragraph.h"

namespace pb {

/// Aligned in `width`. The capitals, `cap_height` ems high, are centred in each line's spacing.
TextBlock draw_paragraph(const Paragraph& paragraph, const TextStyle& style, double width, double cap_height);

} // namespace pb
