// SVG images, drawn by librsvg.
#pragma once

#include "picture/fonts.h"
#include "picture/picture.h"

#include <cairo.h>

namespace pb {

/// Fills in `image`, unless one of the problems that it returns is an error. With a `part`, it is just the element with
/// that id.
std::vector<Problem> open_svg(const std::string& name, const std::string& bytes, const std::string& part,
                              const Fonts* fonts, ImageData& image);

/// Paints an image that is kept as SVG text, at its own size from the origin.
void paint_svg(cairo_t* canvas, const ImageData& image);

} // namespace pb
