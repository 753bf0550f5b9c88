// The fast path for text. Most of it is plain words in one font, which are shaped once each and then only lined up.
#pragma once

#include "picture/text.h"

#include <pango/pango.h>

namespace pb {

/// What `Paragraph` would draw, or nothing if the text is not that simple, or does not fit the box as it is.
std::optional<TextBlock> set_plain_text(PangoContext* context, const std::string& text, const TextStyle& style,
                                        Size box);

} // namespace pb
