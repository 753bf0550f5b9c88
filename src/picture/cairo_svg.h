#pragma once

#include "picture/picture.h"

namespace pb {

/// The shapes in an SVG file as flat as those that Cairo writes: plain fills, strokes and clips, in any spelling that
/// SVG allows. Nothing if it holds an element, a property or a value beyond those, or no shape at all.
std::optional<Picture> read_cairo_svg(const std::string& text);

} // namespace pb
