#pragma once

#include "layout/card_plan.h"
#include "layout/studio.h"

namespace pb {

/// A card for a row that has no template.
Picture draw_auto_card(const Node& row, const CardPlan& plan, const Pieces& pieces, const Studio& studio);

} // namespace pb
