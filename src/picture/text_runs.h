// Text cut into runs, each of one font, script, direction and style.
#pragma once

#include "picture/font_stack.h"
#include "picture/line_breaks.h"
#include "picture/text.h"

namespace pb {

/// The spans as one text, with its soft hyphens and unbreakable spaces.
struct MarkedText {
    std::u32string characters;
    std::vector<std::size_t> span_ends;
};

struct TextRun {
    std::size_t begin = 0;
    std::size_t end = 0;
    const Span* span = nullptr;
    StyledFont font;
    hb_script_t script = HB_SCRIPT_LATIN;
    std::uint8_t level = 0;      ///< odd from right to left, as in Unicode's bidirectional algorithm
    std::uint8_t base_level = 0; ///< its paragraph's
    double scale = 1;            ///< of the text's size
    double rise = 0;             ///< in the text's ems
    bool small_caps = false;     ///< the font's own
    bool as_capitals = false;    ///< small letters, to be set as reduced capitals in a font that has no small ones

    [[nodiscard]] bool right_to_left() const { return level % 2 == 1; }
};

/// They cover all the text but the ends of its paragraphs.
std::vector<TextRun> runs_of(const MarkedText& text, const Spans& spans, const TextStyle& style, const Fonts& fonts);

} // namespace pb
