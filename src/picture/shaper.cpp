#include "picture/shaper.h"

#include "base/handle.h"

#include <array>

namespace pb {

Shaper::Shaper(hb_font_t* font, Writing writing)
    : font_(font), writing_(std::move(writing)), language_(hb_language_from_string(writing_.language.c_str(), -1)) {
    for (const ShapedGlyph& glyph : shape_afresh(U" ")) {
        space_ += glyph.advance;
    }
}

// Each word is shaped with the spaces round it, which it may be kerned with.
void Shaper::shape(std::u32string_view text, std::size_t first, ShapedGlyphs& glyphs) const {
    ShapedGlyphs spare;
    for (std::size_t word = 0; word < text.size();) {
        const std::size_t end = std::min(text.find(' ', word), text.size() - 1) + 1;
        const std::size_t start = word > 0 ? word - 1 : 0;
        const std::size_t space = glyphs.size() - 1;
        int lead = 0;
        for (ShapedGlyph glyph : recall(text.substr(start, end - start), spare)) {
            if (start + glyph.character < word) {
                lead += glyph.advance;
            } else {
                glyph.character += static_cast<unsigned>(first + start);
                glyphs.push_back(glyph);
            }
        }
        if (word > 0) {
            glyphs[space].advance += lead - space_;
        }
        word = end;
    }
}

const ShapedGlyphs& Shaper::recall(std::u32string_view text, ShapedGlyphs& spare) const {
    constexpr std::size_t longest_word = 48;
    if (text.size() > longest_word) {
        return spare = shape_afresh(text);
    }
    return words_.get(text, [&] { return shape_afresh(text); });
}

ShapedGlyphs Shaper::shape_afresh(std::u32string_view text) const {
    const Handle<hb_buffer_t, hb_buffer_destroy> held(hb_buffer_create());
    hb_buffer_t* buffer = held.get();
    hb_buffer_add_utf32(buffer, reinterpret_cast<const std::uint32_t*>(text.data()), static_cast<int>(text.size()), 0,
                        -1);
    hb_buffer_set_direction(buffer, writing_.right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, writing_.script);
    hb_buffer_set_language(buffer, language_);
    hb_buffer_set_cluster_level(buffer, HB_BUFFER_CLUSTER_LEVEL_MONOTONE_CHARACTERS);
    hb_buffer_set_invisible_glyph(buffer, invisible_glyph);
    // Lining digits suit game values, and words without ligatures are found by every PDF reader.
    const std::array<hb_feature_t, 4> features{{{HB_TAG('l', 'n', 'u', 'm'), 1, 0, ~0U},
                                                {HB_TAG('l', 'i', 'g', 'a'), 0, 0, ~0U},
                                                {HB_TAG('c', 'l', 'i', 'g'), writing_.spaced_out ? 0U : 1U, 0, ~0U},
                                                {small_caps_feature, writing_.small_caps ? 1U : 0U, 0, ~0U}}};
    hb_shape(font_, buffer, features.data(), features.size());
    if (writing_.right_to_left) {
        hb_buffer_reverse(buffer);
    }
    unsigned count = 0;
    const hb_glyph_info_t* shapes = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
    ShapedGlyphs glyphs(count);
    for (unsigned n = 0; n < count; ++n) {
        const bool joined = (hb_glyph_info_get_glyph_flags(&shapes[n]) & HB_GLYPH_FLAG_UNSAFE_TO_BREAK) != 0;
        glyphs[n] = {shapes[n].codepoint, shapes[n].cluster,   places[n].x_advance,
                     places[n].x_offset,  -places[n].y_offset, joined};
    }
    return glyphs;
}

} // namespace pb
