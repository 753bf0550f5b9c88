// What HarfBuzz reads from a font's file.
#pragma once

#include "base/handle.h"
#include "picture/picture.h"

#include <hb.h>

namespace pb {

using OpenFont = Handle<hb_font_t, hb_font_destroy>;
using FontBytes = Handle<hb_blob_t, hb_blob_destroy>;

/// As TrueType or OpenType, also from a file that is packed for the web. Empty if it cannot be read.
FontBytes font_bytes(const std::string& file);
/// It measures in the font's own units. A file that is no font gives one without glyphs.
OpenFont open_font(const FontFace& face);
/// Valid for as long as `bytes` is.
std::string_view view_of(const FontBytes& bytes);
FontBytes font_table(hb_font_t* font, const char* tag);
bool has_table(hb_font_t* font, const char* tag);
/// With y upwards.
Path glyph_outline(hb_font_t* font, unsigned glyph);

} // namespace pb
