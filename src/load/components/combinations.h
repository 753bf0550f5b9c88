#pragma once

// `combine`: a row for every combination of some values.
#include "load/options/options.h"

namespace pb {

const Schema& combination_schema();

/// Each as a table of fields.
std::vector<Node> combinations_of(const Node& axes, const Reader& reader);

} // namespace pb
