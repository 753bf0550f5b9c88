// Characters to glyphs. Most words come again and again, so each is shaped once.
#pragma once

#include "picture/word_memo.h"

#include <hb.h>
#include <vector>

namespace pb {

/// Text is shaped at one size, in whole numbers, and then scaled. So lines break alike at every resolution.
inline constexpr int units_per_em = 65536;
/// Stands for a character that takes no room and shows nothing, such as a soft hyphen.
inline constexpr unsigned invisible_glyph = 0x0FFFFFFF;
inline constexpr unsigned missing_glyph = 0;

inline constexpr hb_tag_t small_caps_feature = HB_TAG('s', 'm', 'c', 'p');

struct ShapedGlyph {
    unsigned id = missing_glyph;
    unsigned character = 0; ///< the first of those that it draws
    int advance = 0;
    int x = 0;
    int y = 0;          ///< downwards
    bool joined = true; ///< to the glyph before, by kerning or otherwise: if the two are parted, both change
};
/// In the order of reading, also from right to left.
using ShapedGlyphs = std::vector<ShapedGlyph>;

struct Writing {
    hb_script_t script = HB_SCRIPT_LATIN;
    bool right_to_left = false;
    bool spaced_out = false; ///< letters that stand apart form no ligatures
    std::string language;
    bool small_caps = false;
    auto operator<=>(const Writing&) const = default;
};

/// One font in one way of writing, for any thread.
class Shaper {
public:
    Shaper(hb_font_t* font, Writing writing);

    /// Appends the glyphs of `text`, whose first character has the number `first`.
    void shape(std::u32string_view text, std::size_t first, ShapedGlyphs& glyphs) const;

private:
    [[nodiscard]] ShapedGlyphs shape_afresh(std::u32string_view text) const;
    /// `spare` holds the glyphs of a text that is too long to be worth keeping.
    const ShapedGlyphs& recall(std::u32string_view text, ShapedGlyphs& spare) const;

    hb_font_t* font_;
    Writing writing_;
    hb_language_t language_;
    int space_ = 0;
    WordMemo<ShapedGlyphs> words_;
};

} // namespace pb
