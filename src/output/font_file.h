// A font's outlines and measures, read by HarfBuzz. Cairo 1.16's own glyph cache is not safe for threads.
#pragma once

#include "base/handle.h"
#include "base/memo.h"
#include "picture/picture.h"

#include <hb.h>

namespace pb {

class FontFile {
public:
    explicit FontFile(const FontFace& face);

    [[nodiscard]] hb_font_t* font() const { return font_.get(); }
    [[nodiscard]] hb_face_t* face() const { return hb_font_get_face(font_.get()); }
    /// A length of the font's own, in thousandths of an em.
    [[nodiscard]] double in_thousandths(double units) const { return units * 1000 / units_; }
    [[nodiscard]] double advance(unsigned glyph) const {
        return in_thousandths(hb_font_get_glyph_h_advance(font(), glyph));
    }
    [[nodiscard]] bool has_table(const char* tag) const;
    /// All the run's letters as one path.
    [[nodiscard]] Path outline(const GlyphRun& run) const;

private:
    Handle<hb_font_t, hb_font_destroy> font_;
    double units_;
    Memo<unsigned, Path> outlines_;
};

/// Opens each font once, for any thread.
class FontFiles {
public:
    [[nodiscard]] const FontFile& operator[](const FontFace& face) const {
        return *files_.get(face, [&] { return std::make_unique<FontFile>(face); });
    }

private:
    Memo<FontFace, std::unique_ptr<FontFile>> files_;
};

} // namespace pb
