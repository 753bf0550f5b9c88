#pragma once

// What the checks of a game's declared facts share.
#include "model/game.h"

namespace pb {

/// Reports that the expectation does not hold. The `label` says of what.
void report_unmet(const Expectation& expect, const Place& place, Message label, Message message, Problems& problems);

struct Breach {
    Place limit; ///< of the key that sets it
    Message message;
};

/// The first of the expectation's limits that the value breaks.
std::optional<Breach> breach_of(const Expectation& expect, const Value& found);

void check_symmetry(const Expectation& expect, const Board& board, Problems& problems);
void check_straightness(const Expectation& expect, const Board& board, Problems& problems);

} // namespace pb
