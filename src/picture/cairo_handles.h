#pragma once

#include "base/handle.h"
#include "picture/picture.h"

#include <cairo.h>
#include <mutex>

namespace pb {

using Surface = Handle<cairo_surface_t, cairo_surface_destroy>;
using Pattern = Handle<cairo_pattern_t, cairo_pattern_destroy>;
using Canvas = Handle<cairo_t, cairo_destroy>;

inline constexpr int longest_bitmap_side = 32'767;

/// Throws std::bad_alloc or std::runtime_error.
void throw_if_failed(cairo_status_t status);

/// A Cairo write function whose closure is a std::string.
cairo_status_t append_to_string(void* closure, const unsigned char* bytes, unsigned int count);

/// A surface over the pixels themselves, which drawing on it changes.
Surface pixel_surface(const Pixels& pixels, bool opaque = false);

/// To be held while Cairo sets text: in 1.16 all threads share one glyph cache, which is not safe for them.
std::unique_lock<std::recursive_mutex> lock_cairo_fonts();

} // namespace pb
