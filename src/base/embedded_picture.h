#pragma once

#include "base/geometry.h"

#include <memory>
#include <string>

namespace pb {

/// A picture that is kept inside a text's file, and how the text shows it.
struct EmbeddedPicture {
    std::string name; ///< tells it from the file's other pictures
    std::shared_ptr<const std::string> bytes;
    Size size = {};               ///< before it is turned; none if the file does not say
    Rect part{0, 0, 1, 1};        ///< what cropping leaves, in shares of the whole
    double degrees = 0;           ///< clockwise
    std::string description = {}; ///< for those who cannot see it
};

} // namespace pb
