#pragma once

#include "picture/raster/codec.h"

#include <optional>

namespace pb {

/// Upright and in sRGB, at `size`, which is no larger than its own; or at its own. Throws DamagedRaster.
Pixels decode_raster(std::string_view file, std::optional<PixelSize> size = {});
/// Reads every pixel and keeps none. Throws DamagedRaster.
void verify_raster(std::string_view file);
/// Throws DamagedRaster.
RasterHeader inspect_raster(std::string_view file);

} // namespace pb
