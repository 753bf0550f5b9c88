// The usual kind of PNG, read with libdeflate. libpng, which reads all the others, takes over twice as long.
#pragma once

#include "picture/raster/codec.h"

namespace pb {

/// Of a file with 8-bit RGB or RGBA that is not interlaced. False, with no row taken, if its rows are too many to hold
/// at once, or do not inflate to just their own size.
bool decode_plain_png(std::string_view file, PixelSize size, bool has_alpha, const RowTaker& take);

} // namespace pb
