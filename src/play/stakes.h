// What things are worth to a player, and how far off they are. One unit's points are about 1.
#pragma once

#include "play/battle.h"

namespace pb::play {

/// One cell of an objective.
struct Goal {
    std::size_t prize = 0;
    std::size_t cell = 0;
    std::vector<std::shared_ptr<const std::vector<float>>> turns_for = {}; ///< by unit, and then by its cell
};

struct Stakes {
    explicit Stakes(const Battle& battle);

    double step = 0;
    BySide<double> kill{};              ///< to the side that destroys a unit, beyond its steps
    std::vector<BySide<double>> prizes; ///< to the side that holds each
    std::vector<Goal> goals;
};

} // namespace pb::play
