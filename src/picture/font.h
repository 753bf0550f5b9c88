// One face of a font, opened for typesetting. Any thread may use it.
#pragma once

#include "base/memo.h"
#include "picture/font_tables.h"
#include "picture/shaper.h"

#include <bitset>

namespace pb {

class Font {
public:
    explicit Font(FontFace face);

    [[nodiscard]] const FontFace& face() const { return face_; }
    /// Whether it has a glyph for the character, of a kind that can be printed.
    [[nodiscard]] bool has(char32_t character) const;
    [[nodiscard]] int weight() const;
    /// In ems.
    [[nodiscard]] double cap_height() const { return cap_height_; }
    [[nodiscard]] bool has_small_caps() const { return has_small_caps_; }
    [[nodiscard]] const Shaper& shaper(const Writing& writing) const;

    /// Whether it has glyphs that are bitmaps, or layers of flat colour.
    [[nodiscard]] bool in_colour() const { return in_colour_; }
    /// Whether its colours are gradients or SVG, so that only its plain outlines can be printed.
    [[nodiscard]] bool loses_colours() const { return loses_colours_; }
    /// In ems from the glyph's origin. Null for a glyph that is a plain outline.
    [[nodiscard]] SharedPicture picture(unsigned glyph) const;

private:
    [[nodiscard]] bool looks_up(char32_t character) const;

    FontFace face_;
    OpenFont font_;
    std::bitset<0x80> ascii_; ///< those that it has, which are asked for most
    double cap_height_ = 0.7;
    bool has_small_caps_ = false;
    bool in_colour_ = false;
    bool loses_colours_ = false;
    Memo<Writing, std::unique_ptr<Shaper>> shapers_;
    Memo<unsigned, SharedPicture> pictures_;
};

} // namespace pb
