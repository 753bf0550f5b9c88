#pragma once

// How many of each row there are.
#include "load/components/rows.h"

namespace pb {

/// Whether a column of that name would be taken for the quantities.
bool is_quantity_heading(const std::string& heading);

/// The first `inherited` rows keep the quantities that they came with, unless the options say otherwise.
void read_quantities(Rows& rows, std::size_t inherited, const RowOptions& options, const Loading& loading);

} // namespace pb
