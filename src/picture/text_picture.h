// Lines of glyphs as a picture.
#pragma once

#include "picture/paragraph.h"

namespace pb {

/// The capitals, `cap_height` ems high, are centred in each line's spacing.
TextBlock draw_paragraph(const Paragraph& paragraph, const TextStyle& style, double cap_height);

} // namespace pb
