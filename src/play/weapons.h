// The dice that each unit throws, taken from the game's odds, with what may be expected of them.
#pragma once

#include "play/ground.h"
#include "rules/dice.h"

namespace pb::play {

struct Prospect {
    double steps = 0; ///< that the target loses, on average
    double destroys = 0;
    double ties = 0;
};

/// One handful of dice, against any target.
class Throw {
public:
    Throw(const Dice& dice, int most_steps);

    [[nodiscard]] const Dice& dice() const { return dice_; }
    [[nodiscard]] const Prospect& prospect(int target, int steps_left) const {
        const int entry = (std::clamp(target, lowest_, highest_) - lowest_) * most_steps_ + steps_left - 1;
        return prospects_[static_cast<std::size_t>(entry)];
    }

private:
    Dice dice_;
    int most_steps_;
    int lowest_ = 0; ///< targets beyond these two fare as they do
    int highest_ = 0;
    std::vector<Prospect> prospects_;
};

/// What one kind of attack is rolled against.
struct Resistance {
    std::vector<std::vector<std::optional<int>>> of_unit; ///< by its steps left, less one
    std::vector<std::optional<int>> of_cell;              ///< nothing where a unit cannot be attacked so
};

/// One kind of attack, as one unit makes it.
struct Weapon {
    int range = 0;
    int run_up = 0;
    bool downhill = false;
    std::shared_ptr<const Resistance> resistance;
    /// By the unit's steps left and then the distance, each less one. Null where it has no roll.
    std::vector<std::vector<std::shared_ptr<const Throw>>> throws = {};
};

struct Unit {
    const Placement* place = nullptr;
    std::size_t side = 0;
    double move = 0;
    int steps = 1;
    int arrives = 1;
    int range = 0; ///< the longest of its weapons'
    std::vector<Weapon> weapons = {};
};

void arm_units(std::vector<Unit>& units, const std::vector<Hex>& hexes, const PlayRules& rules, const Game& game,
               Problems& problems);

} // namespace pb::play
