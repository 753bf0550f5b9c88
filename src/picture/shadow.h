// The blurred shape of a picture, to lie under it.
#pragma once

#include "picture/picture.h"

namespace pb {

struct Shadow {
    Colour colour;
    Point offset;
    double blur = 0;     ///< how far its edge fades, to each side
    double strength = 1; ///< above 1 it is denser, which thin lines need
};

/// Its pixels wait until they are wanted, as any image's do.
void add_shadow(Picture& picture, const SharedPicture& caster, const Shadow& shadow, std::shared_ptr<PixelCache> cache);

} // namespace pb
