#pragma once

#include "picture/picture.h"

namespace pb {

/// `add_image`, for an image that was fitted to `frame`, which `bleeding` carries on past the cut. Where the image
/// reaches such a side, its outermost colours are carried straight on too.
void add_bleeding_image(Picture& picture, const SharedImage& image, const Rect& box, const Rect& frame,
                        const Rect& bleeding, std::optional<Colour> tint = {});

} // namespace pb
