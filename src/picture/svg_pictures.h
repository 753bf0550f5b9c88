// The photographs inside an SVG, whose colour profiles and EXIF rotation librsvg does not follow.
#pragma once

#include <string>

namespace pb {

/// The SVG, with each such picture made upright and sRGB.
std::string with_plain_pictures(std::string_view svg);

} // namespace pb
