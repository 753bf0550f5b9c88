#pragma once

// The table that a ratio's odds are read from.
#include "load/loading.h"

namespace pb {

/// From the rows of `results`, and of `meanings` if there are any. Nothing, and reported, if it has a fault.
std::optional<ResultsTable> read_results_table(const Odds& odds, const Value& results,
                                               const std::optional<Value>& meanings, const Loading& loading);

} // namespace pb
