#include "picture/font.h"

#include "picture/image.h"

#include <glib.h>
#include <hb-ot.h>

namespace pb {
namespace {

Picture bitmap_glyph(hb_font_t* font, unsigned glyph) {
    const FontBytes png(hb_ot_color_glyph_reference_png(font, glyph));
    hb_glyph_extents_t box{};
    Picture picture;
    if (view_of(png).empty() || hb_font_get_glyph_extents(font, glyph, &box) == 0) {
        return picture;
    }
    if (const SharedImage image = open_image("", std::string(view_of(png))).image) {
        constexpr double unit = 1.0 / units_per_em;
        const auto emoji = std::make_shared<ImageData>(*image);
        emoji->of_font = true;
        add_image(picture, emoji, {box.x_bearing * unit, -box.y_bearing * unit, box.width * unit, -box.height * unit});
    }
    return picture;
}

Colour palette_entry(hb_face_t* face, unsigned index) {
    hb_color_t entry = 0;
    unsigned count = 1;
    hb_ot_color_palette_get_colors(face, 0, index, &count, &entry);
    if (count == 0) {
        return soft_black;
    }
    return {hb_color_get_red(entry) / 255.0, hb_color_get_green(entry) / 255.0, hb_color_get_blue(entry) / 255.0,
            hb_color_get_alpha(entry) / 255.0};
}

Picture layered_glyph(hb_font_t* font, unsigned glyph) {
    hb_face_t* face = hb_font_get_face(font);
    unsigned count = hb_ot_color_glyph_get_layers(face, glyph, 0, nullptr, nullptr);
    std::vector<hb_ot_color_layer_t> layers(count);
    hb_ot_color_glyph_get_layers(face, glyph, 0, &count, layers.data());
    const Transform to_ems{1.0 / units_per_em, 0, 0, -1.0 / units_per_em, 0, 0};
    Picture picture;
    for (const hb_ot_color_layer_t& layer : layers) {
        picture.fill(glyph_outline(font, layer.glyph).transformed(to_ems), palette_entry(face, layer.color_index));
    }
    return picture;
}

bool has_feature(hb_face_t* face, hb_tag_t feature) {
    unsigned count = hb_ot_layout_table_get_feature_tags(face, HB_OT_TAG_GSUB, 0, nullptr, nullptr);
    std::vector<hb_tag_t> features(count);
    hb_ot_layout_table_get_feature_tags(face, HB_OT_TAG_GSUB, 0, &count, features.data());
    return std::ranges::count(features, feature) > 0;
}

} // namespace

Font::Font(FontFace face) : face_(std::move(face)), font_(open_font(face_)) {
    hb_font_t* font = font_.get();
    hb_font_set_scale(font, units_per_em, units_per_em);
    hb_font_make_immutable(font);
    hb_codepoint_t capital = 0;
    hb_glyph_extents_t extents{};
    if (hb_font_get_nominal_glyph(font, 'H', &capital) != 0 &&
        hb_font_get_glyph_extents(font, capital, &extents) != 0) {
        cap_height_ = std::abs(extents.y_bearing) / double{units_per_em};
    }
    hb_face_t* tables = hb_font_get_face(font);
    has_small_caps_ = has_feature(tables, small_caps_feature);
    in_colour_ = hb_ot_color_has_png(tables) != 0 || hb_ot_color_has_layers(tables) != 0;
    const bool has_gradients = view_of(font_table(font, "COLR")).starts_with(std::string_view("\0\1", 2));
    loses_colours_ = has_gradients || (!in_colour_ && has_table(font, "SVG "));
    for (char32_t character = ' '; character < ascii_.size(); ++character) {
        ascii_[character] = looks_up(character);
    }
}

bool Font::has(char32_t character) const { return character < ascii_.size() ? ascii_[character] : looks_up(character); }

bool Font::looks_up(char32_t character) const {
    hb_codepoint_t glyph = 0;
    if (hb_font_get_nominal_glyph(font_.get(), character, &glyph) == 0) {
        return false;
    }
    if (!loses_colours_ || g_unichar_isspace(character) != FALSE) {
        return true;
    }
    return picture(glyph) || !glyph_outline(font_.get(), glyph).empty();
}

int Font::weight() const { return static_cast<int>(hb_style_get_value(font_.get(), HB_STYLE_TAG_WEIGHT)); }

const Shaper& Font::shaper(const Writing& writing) const {
    return *shapers_.get(writing, [&] { return std::make_unique<Shaper>(font_.get(), writing); });
}

SharedPicture Font::picture(unsigned glyph) const {
    if (!in_colour_) {
        return nullptr;
    }
    return pictures_.get(glyph, [&] {
        Picture drawn = layered_glyph(font_.get(), glyph);
        if (drawn.empty()) {
            drawn = bitmap_glyph(font_.get(), glyph);
        }
        return drawn.empty() ? nullptr : share(std::move(drawn));
    });
}

} // namespace pb
