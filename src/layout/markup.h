#pragma once

#include "layout/workshop.h"

namespace pb {

/// Reads `*italic*`, `**bold**` and the game's `:icon:` names. Anything else stays as typed, with a
/// warning if it is nearly the name of an icon.
/// Icons drawn all in black take the text's `colour`.
Spans parse_markup(const Value& words, Colour colour, const Workshop& workshop);

} // namespace pb
