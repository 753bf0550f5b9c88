#pragma once

// A picture's shapes, words and images as they lie on the face, without the groups that hold them.
#include "picture/picture.h"

namespace pb {

struct Seen {
    const Item* item = nullptr;
    Transform to_face;
    const Place* source = nullptr;
    bool opaque = true;
    Allowed allowed = {};
};

/// In the order in which they are painted. `place` is the source of those that have none.
std::vector<Seen> items_of(const Picture& picture, const Place& place);

} // namespace pb
