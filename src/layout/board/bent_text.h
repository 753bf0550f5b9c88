// Words that follow a curve.
#pragma once

#include "picture/picture.h"

namespace pb {

/// Each letter of a text that is `width` long, turned to a line that is as long.
Picture bent_along(const Picture& text, const Points& line, double width);

} // namespace pb
