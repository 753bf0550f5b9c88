// What a text's marks stand for.
#pragma once

#include "layout/workshop.h"

namespace pb {

enum class Markup {
    none,  ///< only the game's replacements, each of which is markup in itself
    prose, ///< also `:icon:` and `<style>`, for text whose stars have been read already
    full   ///< also `*italic*`, `**bold**` and keywords
};

/// Anything else stays as typed, with a warning if it is nearly the name of an icon or a style.
/// Icons drawn all in black take the text's `colour`.
Spans parse_markup(const Value& words, Colour colour, const Workshop& workshop, Markup markup = Markup::full);

/// A line that starts with a dash, a star or a dot gets the `bullet` in its place. It hangs, as a number does.
Spans with_hanging_bullets(Spans spans, const Spans& bullet);

} // namespace pb
