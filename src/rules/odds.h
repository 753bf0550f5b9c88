// Every roll that a game's own units, terrain and circumstances can lead to.
#pragma once

#include "game/game.h"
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

/// Those of one `[odds.NAME]`.
std::vector<Roll> rolls_of(const Node& table, const Game& game, Problems& problems);
/// Warns of units that can harm no enemy, or that none can harm.
void check_odds(const Game& game, Problems& problems);

} // namespace pb
