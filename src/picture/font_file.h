// A font's outlines and measures, read by HarfBuzz. Cairo 1.16's own glyph cache is not safe for threads.
#pragma once

#include "base/memo.h"
#include "picture/font_tables.h"

namespace pb {

class FontFile {
public:
    explicit FontFile(const FontFace& face);

    [[nodiscard]] hb_font_t* font() const { return font_.get(); }
    [[nodiscard]] hb_face_t* face() const { return hb_font_get_face(font_.get()); }
    /// Which of a variable font's named styles it is, from 1.
    [[nodiscard]] int instance() const { return instance_; }
    /// A length of the font's own, in thousandths of an em.
    [[nodiscard]] double in_thousandths(double units) const { return units * 1000 / units_; }
    [[nodiscard]] double advance(unsigned glyph) const {
        return in_thousandths(hb_font_get_glyph_h_advance(font(), glyph));
    }
    /// All the run's letters as one path.
    [[nodiscard]] Path outline(const GlyphRun& run) const;

private:
    OpenFont font_;
    int instance_;
    double units_;
    Memo<unsigned, Path> outlines_;
};

/// The line round the letters of an emboldened run.
inline Stroke thickening_of(const GlyphRun& run) { return {run.colour, emboldening * run.size, Cap::round}; }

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
