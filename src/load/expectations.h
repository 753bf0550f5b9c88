#pragma once

// `[[expect]]`.
#include "load/loading.h"

namespace pb {

const Schema& expectation_schema();

/// Without those that lack something, which is reported.
std::vector<Expectation> read_expectations(const Node& tables, const Loading& loading);

} // namespace pb
