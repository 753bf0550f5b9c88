// A PDF's fonts and streams, as qpdf's objects.
#pragma once

#include "output/pdf/content.h"

#define POINTERHOLDER_TRANSITION 4 // qpdf's switch for plain std::shared_ptr
#include <qpdf/QPDF.hh>

namespace pb {

using Object = QPDFObjectHandle;

Object packed_stream(QPDF& pdf, const std::string& bytes);
/// Fills in `font` with a subset of just these glyphs, and their text for searching.
void embed_font(QPDF& pdf, Object font, const FontFile& file, const GlyphTexts& glyphs);

} // namespace pb
