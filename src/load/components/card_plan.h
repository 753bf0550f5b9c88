#pragma once

#include "model/pieces.h"

namespace pb {

/// Judges each column from its name and its contents.
CardPlan plan_card(const Rows& rows);

} // namespace pb
