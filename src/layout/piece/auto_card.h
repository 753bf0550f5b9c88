#pragma once

#include "layout/workshop.h"

namespace pb {

/// A card for a row that has no template.
Picture draw_auto_card(const Pieces& pieces, std::size_t row, const Workshop& workshop);

} // namespace pb
