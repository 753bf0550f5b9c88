// Straight text laid along a curve, letter by letter.
#pragma once

#include "picture/picture.h"

namespace pb {

/// `placing` gives the map for whatever has its middle at a point of the straight text.
Picture bent(const Picture& text, const std::function<Transform(Point middle)>& placing);

} // namespace pb
