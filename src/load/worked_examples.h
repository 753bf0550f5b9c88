#pragma once

// One attack, worked out with the game's own pieces, for a rulebook to quote.
#include "load/loading.h"

namespace pb {

/// Gives the game the fields `NAME.roll`, `NAME.attacker.FIELD` and so on, for each of its odds that has an `example`.
/// They are blank if no piece rolls by those odds.
void add_worked_examples(const Loading& loading);

} // namespace pb
