#pragma once

// The letters by which a map's set-up dots say which piece goes where.
#include "load/loading.h"

namespace pb {

Badge badge_of(const Fields& row, const Game& game);

/// One or two letters of the name that no row and no type of unit has yet.
std::string free_letter(const std::string& name, const Rows& rows, const Game& game);

/// Gives a roster's rows the fields `dot_letter` and `dot_name`, and warns of a letter that means two things.
void letter_rows(Rows& rows, const Loading& loading);

} // namespace pb
