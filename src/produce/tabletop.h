#pragma once

#include "output/staging.h"
#include "produce/outputs.h"

namespace pb {

/// Tabletop Simulator's images, and a saved object that lays them out and finds them in `folder`.
void write_tabletop(const Plan& plan, const Job& job, const fs::path& folder, Staging& staging);

} // namespace pb
