// `--since`: what an earlier build printed, and the file of what has changed.
#pragma once

#include "produce/delivery.h"
#include "produce/outputs.h"

namespace pb {

/// Throws a Failure if `job.since` holds no build of the game, or if a component has the name of the file.
Inventory earlier_inventory(const Game& game, const Job& job);

/// Once all the plan's pages have been drawn.
Inventory inventory_of(const Plan& plan);

/// Stages `changes.pdf` unless nothing has changed, and says which it is.
void stage_changes(const Inventory& before, const Plan& plan, const Job& job, Delivery& delivery,
                   const Console& console);

} // namespace pb
