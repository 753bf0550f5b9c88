#include "picture/font_tables.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_TRUETYPE_TABLES_H

namespace pb {
namespace {

/// FreeType reads WOFF and WOFF2, which HarfBuzz does not.
FontBytes unpacked_web_font(std::string_view packed) {
    constexpr FT_ULong whole_file = 0;
    FT_Library started = nullptr;
    FT_Init_FreeType(&started);
    const Handle<FT_LibraryRec_, FT_Done_FreeType> library(started); // it owns the face too
    FT_Face face = nullptr;
    FT_ULong size = 0;
    std::vector<char> bytes;
    if (FT_New_Memory_Face(library.get(), reinterpret_cast<const FT_Byte*>(packed.data()),
                           static_cast<FT_Long>(packed.size()), 0, &face) == 0 &&
        FT_Load_Sfnt_Table(face, whole_file, 0, nullptr, &size) == 0) {
        bytes.resize(size);
        FT_Load_Sfnt_Table(face, whole_file, 0, reinterpret_cast<FT_Byte*>(bytes.data()), &size);
    }
    return FontBytes(
        hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()), HB_MEMORY_MODE_DUPLICATE, nullptr, nullptr));
}

} // namespace

FontBytes font_bytes(const std::string& file) {
    FontBytes bytes(hb_blob_create_from_file(file.c_str()));
    return view_of(bytes).starts_with("wOF") ? unpacked_web_font(view_of(bytes)) : std::move(bytes);
}

OpenFont open_font(const FontFace& face) {
    // Fontconfig keeps a variable font's instance in the upper half of its index.
    const auto index = static_cast<unsigned>(face.index);
    const Handle<hb_face_t, hb_face_destroy> opened(hb_face_create(font_bytes(face.file).get(), index & 0xFFFFU));
    OpenFont font(hb_font_create(opened.get()));
    if (index > 0xFFFF) {
        hb_font_set_var_named_instance(font.get(), (index >> 16U) - 1);
    }
    return font;
}

std::string_view view_of(const FontBytes& bytes) {
    unsigned size = 0;
    const char* data = hb_blob_get_data(bytes.get(), &size);
    return {data, size};
}

FontBytes font_table(hb_font_t* font, const char* tag) {
    return FontBytes(hb_face_reference_table(hb_font_get_face(font), hb_tag_from_string(tag, 4)));
}

bool has_table(hb_font_t* font, const char* tag) { return !view_of(font_table(font, tag)).empty(); }

Path glyph_outline(hb_font_t* font, unsigned glyph) {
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
#if HB_VERSION_ATLEAST(7, 0, 0)
    hb_font_draw_glyph(font, glyph, pen.get(), &path);
#else
    hb_font_get_glyph_shape(font, glyph, pen.get(), &path);
#endif
    return path;
}

} // namespace pb
