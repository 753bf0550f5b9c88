#pragma once

// Every roll that a game's own units, terrain and circumstances can lead to.
#include "model/game.h"
#include "rules/dice.h"

namespace pb {

struct Party {
    std::string name;
    std::string side;
    const Row* row = nullptr;
};

struct Roll {
    std::string name; ///< of its [odds.NAME]
    Party attacker;
    Party defender;
    std::string terrain;
    std::string label; ///< of its case
    Dice dice;
};

std::vector<Roll> rolls_of(const Odds& odds, const Game& game, Problems& problems);

/// Whether it is a ratio whose table was read, and whose dice can be counted.
bool has_results(const Odds& odds);

/// Warns of units that can harm no enemy, or that none can harm. Under a ratio they attack together, so it does not.
void check_odds(const Game& game, Problems& problems);

} // namespace pb
