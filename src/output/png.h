// The steps from a page to a PNG file, apart from painting it.
#pragma once

#include "output/png_rows.h"
#include "picture/picture.h"

namespace pb {

/// Throws a Failure if that is more than a bitmap may hold.
PixelSize pixel_size_of(const Page& page, int dpi);
std::string encode_png(const Pixels& pixels, int dpi, int packing);

} // namespace pb
