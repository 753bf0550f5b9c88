// Components that are cut out whole: tracks, and nets that fold up.
#pragma once

#include "base/net.h"
#include "game/pieces.h"

namespace pb {

/// Each row is one track, and its fields fill the component's keys.
struct Tracks {
    Rows rows;
    double space = 0; ///< the side of one space
};

struct Nets {
    std::string shape;
    Net net;
    Rows rows;             ///< of a die, one for each face; of anything else, one for each net
    std::size_t faces = 1; ///< how many rows make one net
    Node layout;           ///< the name of the faces' template
};

} // namespace pb
