// Text that something drawn later covers.
#pragma once

#include "picture/picture.h"

namespace pb {

/// The sources of the items that hide the middle of a letter of an earlier item. What one source draws may overlap,
/// and so may faint or huge letters, which are decoration, and those under a clip, which are a picture of something
/// else.
std::vector<Place> covers_of_text(const Picture& picture);

} // namespace pb
