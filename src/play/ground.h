// The battlefield, worked out once for every cell and every step.
#pragma once

#include "model/game.h"

namespace pb::play {

struct Step {
    std::size_t to = 0;
    double cost = 0;
    double bonus = 0; ///< for a move made wholly of such steps
};

struct Hex {
    std::vector<Step> steps = {}; ///< out of it
    /// Its own, or its bridge's, and then those of the lines that run through it.
    std::vector<Fields> traits = {};
    int level = 0;
    bool slows = false;
    bool blocks = false;
    bool conceals = false;

    [[nodiscard]] bool has(const Value& trait) const;
    /// Added up.
    [[nodiscard]] int amount_of(const Value& trait) const;
};

/// In the order of the board's cells.
std::vector<Hex> survey_ground(const Board& board, const PlayRules& rules, const Game& game, Problems& problems);

/// Reports a trait that is named, but that no terrain has.
void check_trait(const Value& trait, const Game& game, Problems& problems);

} // namespace pb::play
