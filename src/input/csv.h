#pragma once

#include "input/node.h"

#include <optional>

namespace pb {

struct Table {
    Node header; ///< a list of the column names, trimmed and in lower case
    Node rows;   ///< a list of tables, each with a cell for every column
};

/// Reads values separated by commas, semicolons or tabs. The first row names the columns.
std::optional<Table> read_csv(const Source& source, Problems& problems);

} // namespace pb
