// Images from bytes.
#pragma once

#include "picture/picture.h"

namespace pb {

struct DecodedImage {
    SharedImage image;   ///< null if it cannot be read
    std::string problem; ///< why not; or else something that will not print as drawn
};

/// SVG, PNG or JPEG, told apart by content.
DecodedImage decode_image(const std::string& bytes);

/// The image stretched over `box`.
void add_image(Picture& picture, const SharedImage& image, const Rect& box, std::optional<Colour> tint = {});

/// In black dots on clear, for printing `width` millimetres wide.
SharedImage dithered(const ImageData& image, double width);

} // namespace pb
