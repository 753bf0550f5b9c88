// The trees and the reeds that are scattered over woods and marshes.
#pragma once

#include "layout/board/map.h"

namespace pb {

/// A few drawings of one thing, and how they stand.
struct Scatter {
    std::vector<SharedPicture> symbols; ///< each about the origin
    double radius = 0;                  ///< in mm
    double spacing = 0;                 ///< in mm
};

Scatter tree_symbols(const Map& map);
Scatter reed_symbols(const Map& map);

} // namespace pb
