#pragma once

#include "layout/workshop.h"

namespace pb {

/// Reads `*italic*`, `**bold**` and the game's `:icon:` names. Anything else stays as typed.
/// Icons drawn all in black take the text's `colour`.
Spans parse_markup(std::string_view text, Colour colour, const Workshop& workshop);

} // namespace pb
