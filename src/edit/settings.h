// Changes to a game whose settings are spread over several files.
#pragma once

#include "edit/change.h"
#include "edit/edit.h"

namespace pb {

/// `whole` is the game's files merged, and its place is in the game file. A value is changed in the file that has it,
/// if the edit may change that. One that a stock file or a shared one supplies gets an override in the game file.
void change_setting(Edit& edit, const Node& whole, const Change& change);

} // namespace pb
