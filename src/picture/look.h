// Numbers that tell whether two pictures would be drawn alike, without drawing them. A font or an image counts by its
// file's name, so they compare only while those files stay as they are.
#pragma once

#include "picture/picture.h"

namespace pb {

using Look = std::size_t;

Look look_of(const Picture& picture);

/// Squares from the origin.
struct Tiling {
    double side = 1; ///< mm
    int columns = 1;
    int rows = 1;
};

/// A mark counts this far beyond its bounds, as a share of a tile, for smoothed edges and sharp corners.
inline constexpr double overreach_of_tile = 0.25;

/// Row by row, the look of what reaches into each tile.
std::vector<Look> looks_of_tiles(const Picture& picture, const Tiling& tiling);

} // namespace pb
