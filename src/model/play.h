// The rules of a battle, as far as the computer needs them to play it.
#pragma once

#include "model/matcher.h"

namespace pb {

/// One way in which a unit may attack.
struct AttackRule {
    Needed<Value> odds;
    Matcher where;
    Formula<int> range;
    Value by_distance; ///< the column of the odds' cases that holds the distance
    bool downhill = false;
    Formula<int> run_up;
    Value onto; ///< the trait that the target's terrain must have
};

/// A way to win before the points are counted. All that it asks for must hold.
struct WinRule {
    Phrase side;
    Formula<int> destroyed;
    Formula<int> objectives;
    Formula<int> turn;
    Place place;
};

/// How long people are reckoned to take.
struct PlayPace {
    double set_up_minutes = 0;
    double move_seconds = 0;
    double attack_seconds = 0;
};

struct PlayRules {
    Place place;
    Phrase board;
    Phrase first;
    std::vector<Value> allies;
    Formula<int> orders; ///< 0 if the sides alternate, unit by unit
    bool move_and_attack = false;

    Value steps;
    Formula<int> arrives;
    bool one_step = false;
    bool retreat = false;
    bool advance = false;

    std::optional<Value> traits; ///< a table that overrides those of the terrains
    // The names of traits.
    Value slowing;
    Value road_bonus;
    Value blocking;
    Value concealing;
    bool heights = false;

    std::optional<Value> markers;
    bool standing = false;
    Formula<double> unit_points;
    Formula<double> step_points;

    std::vector<AttackRule> attacks;
    std::vector<WinRule> wins;
    std::vector<Phrase> left_out;
    PlayPace pace;
};

} // namespace pb
