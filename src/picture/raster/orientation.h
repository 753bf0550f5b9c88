// Which way up a picture is stored.
#pragma once

#include "base/geometry.h"
#include "picture/pixels.h"

#include <string_view>

namespace pb {

/// What makes it upright: first its rows become columns, and then it is flipped.
struct Orientation {
    bool transposed = false;
    bool flipped_across = false;
    bool flipped_down = false;

    /// From a stored size to the upright one, and back.
    [[nodiscard]] PixelSize turned(PixelSize size) const {
        return transposed ? PixelSize{size.height, size.width} : size;
    }
    /// From the stored picture to the upright one, both as squares of side 1.
    [[nodiscard]] Transform transform() const;
    bool operator==(const Orientation&) const = default;
};

Orientation orientation_in(std::string_view exif);
Pixels upright(Pixels stored, Orientation orientation);

} // namespace pb
