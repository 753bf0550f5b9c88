#pragma once

#include "picture/picture.h"

namespace pb {

/// A picture that starts at the origin, with the room that it takes.
struct Panel {
    Picture picture;
    Size size;

    /// Adds another below, `gap` from what is there.
    void append(Panel next, double gap = 0) {
        size.height += size.height > 0 ? gap : 0;
        picture.place(std::move(next.picture), Transform::move({0, size.height}));
        size = {std::max(size.width, next.size.width), size.height + next.size.height};
    }
};

} // namespace pb
