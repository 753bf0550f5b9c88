#pragma once

// Definitions that nothing names.
#include "load/loading.h"

namespace pb {

/// As warnings. The stock templates read lookups and name each other, so they count as uses.
std::vector<Problem> find_unused(const Node& terrains, const Node& stock_templates, const Loading& loading);

} // namespace pb
