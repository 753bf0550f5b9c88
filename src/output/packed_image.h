// A picture of pixels, in the bytes that a PDF holds.
#pragma once

#include "output/separator.h"
#include "picture/picture.h"
#include "picture/raster/codec.h"
#include "picture/raster/orientation.h"

namespace pb {

struct PackedImage {
    /// Of `colours`, as they are stored. With Packing::other there are none, and `alpha` is a stencil.
    RasterHeader header;
    Orientation orientation = {};
    std::string colours = {};
    std::string alpha = {}; ///< as PNG's rows of grey, or a stencil's deflated bits; empty if all is opaque
};

/// To colours that are not multiplied by it, as files keep them.
void divide_by_alpha(Pixels& pixels);

/// The size at which to store an image that prints so many millimetres large. Without `dpi`, it is the image's own,
/// unless that is huge and would have to be decoded.
PixelSize stored_size(const ImageData& image, Size printed, std::optional<int> dpi);

/// The file's own bytes wherever they will do. For a `press` nothing is ever lost, and inks stay inks.
/// With a `separator`, colours become inks too.
PackedImage pack_image(const ImageData& image, PixelSize size, bool press, const Separator* separator);

} // namespace pb
