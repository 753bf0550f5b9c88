// Numbers that tell whether two pictures would be drawn alike, without drawing them.
#pragma once

#include "picture/picture.h"

namespace pb {

using Look = std::size_t;

/// A font counts by its file's name, so these compare only while those files stay as they are.
Look look_of(const Picture& picture);

class FontFiles;

/// Looks that compare across builds. Only what shows counts, where it shows to a hundredth of a millimetre, and a font
/// by what its file holds. Any thread may use it.
class LastingLooks {
public:
    LastingLooks();
    [[nodiscard]] Look of(const Picture& picture) const;

private:
    std::shared_ptr<const FontFiles> fonts_;
};

/// From the origin.
struct Squares {
    double side = 1; ///< mm
    int columns = 1;
    int rows = 1;
};

/// A mark counts this far beyond its bounds, as a share of a tile, for smoothed edges and sharp corners.
inline constexpr double overreach_of_tile = 0.25;

/// Row by row, the look of what reaches into each tile.
std::vector<Look> looks_of_tiles(const Picture& picture, const Squares& tiling);

} // namespace pb
