// Fields that were meant to change a stock rule, and do not.
#pragma once

#include "load/loading.h"

namespace pb {

/// Of a game that takes some of its `[fields]` from a stock file: those of its own that nothing reads.
std::vector<Problem> find_idle_fields(const Node& stock_templates, const Loading& loading);

} // namespace pb
