// A PDF's fonts and streams, as qpdf's objects.
#pragma once

#include "output/pdf/content.h"

#define POINTERHOLDER_TRANSITION 4 // qpdf's switch for plain std::shared_ptr
#include <qpdf/QPDF.hh>

namespace pb {

using Object = QPDFObjectHandle;

inline Object box_of(const Rect& box) {
    return Object::newArray(Object::Rectangle(box.x, box.y, box.right(), box.bottom()));
}
Object link_annotation(const Rect& box, const std::string& address);
Object packed_stream(QPDF& pdf, const std::string& bytes);
/// An XMP stream with the title, and then `properties`, which may be of PDF/UA's or PDF/X's schemas.
Object metadata_stream(QPDF& pdf, const std::string& title,
                       const std::vector<std::pair<const char*, std::string>>& properties);
/// Fills in `font` with a subset of just these glyphs, and their text for searching.
void embed_font(QPDF& pdf, Object font, const FontFile& file, const GlyphTexts& glyphs);
/// Makes `mute` print as the embedded `font` does, and copy as spaces. Unlike /ActualText, that works in every reader.
void embed_mute_font(QPDF& pdf, Object mute, Object font, GlyphTexts glyphs);

} // namespace pb
