#pragma once

// `[odds.NAME]`.
#include "load/loading.h"

namespace pb {

const Schema& odds_schema();
std::vector<Odds> read_odds(const Node& tables, const Loading& loading);

} // namespace pb
