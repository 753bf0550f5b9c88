#include "picture/font_file.h"

namespace pb {

FontFile::FontFile(const FontFace& face)
    : font_(open_font(face)), instance_(face.index >> 16), units_(hb_face_get_upem(hb_font_get_face(font_.get()))) {}

Path FontFile::outline(const GlyphRun& run) const {
    const double scale = run.size / units_;
    Path all;
    for (const Glyph& glyph : run.glyphs) {
        all.add(outlines_.get(glyph.id, [&] { return glyph_outline(font(), glyph.id); })
                    .transformed({scale, 0, run.slanted ? 0.2 * scale : 0, -scale, glyph.at.x, glyph.at.y}));
    }
    return all;
}

} // namespace pb
