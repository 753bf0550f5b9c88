#pragma once

#include "base/handle.h"
#include "picture/picture.h"

#include <cairo.h>
#include <mutex>

namespace pb {

using Surface = Handle<cairo_surface_t, cairo_surface_destroy>;
using Canvas = Handle<cairo_t, cairo_destroy>;

inline constexpr int longest_bitmap_side = 32'767;

/// Throws std::bad_alloc or std::runtime_error.
void throw_if_failed(cairo_status_t status);

/// A Cairo write function whose closure is a std::string.
cairo_status_t append_to_string(void* closure, const unsigned char* bytes, unsigned int count);

/// Paints an image that is kept as SVG text or as pixels, at its own size from the origin.
void paint_image_data(cairo_t* canvas, const ImageData& image);

/// A surface over the image's own pixels.
Surface pixel_surface(const ImageData& image);

/// To be held while Cairo sets text: in 1.16 all threads share one glyph cache, which is not safe for them.
std::unique_lock<std::recursive_mutex> lock_cairo_fonts();

} // namespace pb
