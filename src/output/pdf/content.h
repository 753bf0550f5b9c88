// A picture as PDF operators. Cairo writes a PDF on one thread, and measures a stored picture anew at each use; here
// every page is encoded and packed on a thread of its own. Whatever is rare is still left to Cairo.
#pragma once

#include "output/deflate.h"
#include "output/separator.h"
#include "picture/font_file.h"

#include <set>

namespace pb {

/// The glyphs that a font must hold, each with the text that it stands for.
using GlyphTexts = std::map<unsigned, std::string>;

/// A picture that is stored apart from the stream that shows it.
struct PdfForm {
    enum class Kind { repeated, translucent, by_cairo };
    Kind kind = Kind::repeated;
    SharedPicture picture;
    std::pair<const void*, std::string> identity; ///< forms with the same one are stored once
    bool mute = false;                            ///< its letters are not for copying
};

/// Content that belongs to a tag.
struct MarkedStretch {
    const Tag* owner = nullptr;
    Rect box = {};         ///< on the page, of a picture or a link
    std::string link = {}; ///< the address that it opens
    std::string icon = {}; ///< what it means, if it is one
};

enum class Tagging {
    none,
    tagged, ///< all is marked as some tag's, or as decoration
    whole,  ///< inside a figure, which is one stretch
    mute    ///< inside a map in one
};

/// A stream, with what its names stand for: /F0, /X0, /I0 and /S0 count along these lists.
struct Content {
    std::string packed;
    std::vector<std::pair<FontFace, GlyphTexts>> fonts;
    std::set<std::size_t> mute_fonts; ///< /M0 is /F0, but copies as spaces
    std::vector<PdfForm> forms;
    std::vector<Image> images; ///< of pixels
    std::vector<std::shared_ptr<const Gradient>> gradients;
    std::set<int> alphas;                            ///< in thousandths: /A500 is half
    std::vector<std::pair<Rect, std::string>> links; ///< unless it is tagged
    std::vector<MarkedStretch> stretches;            ///< by their numbers on the page
    bool has_die_line = false;                       ///< it uses the colour space /Die and the state /Over
};

/// `precision` is the least length that matters, in the picture's own units. With a `separator`, colours are inks.
Content encode(const Picture& picture, const Transform& to_stream, double precision, const FontFiles& fonts,
               Tagging tagging, const Separator* separator);
inline std::string packed(std::string_view bytes, int level = 6) { return deflated(bytes, level); }

} // namespace pb
