// Figures and tables, cut where a column may break.
#pragma once

#include "layout/document/slices.h"

namespace pb {

/// With its caption.
Slices figure_of(const Run& picture, const HouseStyle& outer);
Slices table_slices(const Passage& block, const HouseStyle& house);

} // namespace pb
