// Which of a sheet's rows are a title, a header or a total.
#pragma once

#include "input/table.h"

namespace pb {

inline constexpr std::size_t title_room = 12; ///< rows above a table

/// A title, a date or a remark above the table is much shorter than the row that follows it.
std::size_t title_rows(const std::vector<Record>& rows);
/// Whether the row at `at` names the columns. A note tells of the choice, unless the row leaves no doubt.
bool guess_header(const Records& records, std::size_t at, Problems& problems);
/// Sums under a table, and the fences of a table pasted from a chat, are no rows of it.
void drop_footer(Records& records, Problems& problems);

} // namespace pb
