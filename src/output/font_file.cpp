#include "output/font_file.h"

namespace pb {
namespace {

hb_font_t* open_font(const FontFace& face) {
    // Fontconfig keeps a variable font's instance in the upper half of its index.
    const auto index = static_cast<unsigned>(face.index);
    const Handle<hb_blob_t, hb_blob_destroy> bytes(hb_blob_create_from_file(face.file.c_str()));
    const Handle<hb_face_t, hb_face_destroy> opened(hb_face_create(bytes.get(), index & 0xFFFFU));
    hb_font_t* font = hb_font_create(opened.get());
    if (index > 0xFFFF) {
        hb_font_set_var_named_instance(font, (index >> 16U) - 1);
    }
    return font;
}

Path trace(hb_font_t* font, unsigned glyph) {
    const Handle<hb_draw_funcs_t, hb_draw_funcs_destroy> pen(hb_draw_funcs_create());
    hb_draw_funcs_set_move_to_func(
        pen.get(),
        [](hb_draw_funcs_t*, void* path, hb_draw_state_t*, float x, float y, void*) {
            static_cast<Path*>(path)->move_to({x, y});
        },
        nullptr, nullptr);
    hb_draw_funcs_set_line_to_func(
        pen.get(),
        [](hb_draw_funcs_t*, void* path, hb_draw_state_t*, float x, float y, void*) {
            static_cast<Path*>(path)->line_to({x, y});
        },
        nullptr, nullptr);
    hb_draw_funcs_set_cubic_to_func(
        pen.get(),
        [](hb_draw_funcs_t*, void* path, hb_draw_state_t*, float ax, float ay, float bx, float by, float x, float y,
           void*) {
            static_cast<Path*>(path)->curve_to({ax, ay}, {bx, by}, {x, y});
        },
        nullptr, nullptr);
    hb_draw_funcs_set_close_path_func(
        pen.get(), [](hb_draw_funcs_t*, void* path, hb_draw_state_t*, void*) { static_cast<Path*>(path)->close(); },
        nullptr, nullptr);
    Path path;
    hb_font_get_glyph_shape(font, glyph, pen.get(), &path);
    return path;
}

} // namespace

FontFile::FontFile(const FontFace& face)
    : font_(open_font(face)), units_(hb_face_get_upem(hb_font_get_face(font_.get()))) {}

bool FontFile::has_table(const char* tag) const {
    return hb_blob_get_length(
               Handle<hb_blob_t, hb_blob_destroy>(hb_face_reference_table(face(), hb_tag_from_string(tag, 4))).get()) >
           0;
}

Path FontFile::outline(const GlyphRun& run) const {
    const double scale = run.size / units_;
    Path all;
    for (const Glyph& glyph : run.glyphs) {
        all.add(outlines_.get(glyph.id, [&] { return trace(font(), glyph.id); })
                    .transformed({scale, 0, run.slanted ? 0.2 * scale : 0, -scale, glyph.at.x, glyph.at.y}));
    }
    return all;
}

} // namespace pb
