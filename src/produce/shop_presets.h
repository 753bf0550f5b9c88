// Pieces as images of the sizes that a print shop asks for.
#pragma once

#include "compose/section.h"

namespace pb {

/// The section, with each face upright on the shop's image. Warns if the shop is not known to sell cards of that size.
Section in_preset(Section section, const Pieces& pieces, const std::string& preset, Problems& problems);

} // namespace pb
