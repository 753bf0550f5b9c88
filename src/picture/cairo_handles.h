#pragma once

#include "base/handle.h"
#include "picture/picture.h"

#include <cairo.h>

namespace pb {

using Surface = Handle<cairo_surface_t, cairo_surface_destroy>;
using Canvas = Handle<cairo_t, cairo_destroy>;

/// A Cairo write function whose closure is a std::string.
cairo_status_t append_to_string(void* closure, const unsigned char* bytes, unsigned int count);

/// Paints an image that is kept as SVG text or as pixels, at its own size from the origin.
void paint_image_data(cairo_t* canvas, const ImageData& image);

/// A surface over the image's own pixels.
Surface pixel_surface(const ImageData& image);

} // namespace pb
