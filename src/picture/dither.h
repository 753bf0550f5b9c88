#pragma once

#include "picture/picture.h"

namespace pb {

/// In black dots on clear, for printing `width` millimetres wide. The dots are worked out only when they are written.
SharedImage dithered(const SharedImage& image, double width);

} // namespace pb
