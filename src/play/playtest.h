// Many games of one battle, and what they come to.
#pragma once

#include "play/referee.h"

namespace pb::play {

struct Trial {
    int games = 1000;
    std::int64_t seed = 1;
    BySide<Skill> skills{Skill::usual, Skill::usual};
};

/// Enough for a figure in a document, which is played whenever that is built.
inline constexpr Trial short_trial{.games = 200};

/// In how many games each of these happened to an objective.
struct PrizeTally {
    BySide<int> held{};  ///< at the end, or when it was scored
    int reached = 0;     ///< by a side that it counts for
    int fought_over = 0; ///< both sides stood on it, or a unit on it or next to it was attacked
};

enum class Balance { unknown, fair, one_sided, drawish };
/// The most of the decided games that one side of a fair battle wins, in per cent.
inline constexpr int fair_share = 65;

/// Whole numbers only, so the order in which games are added does not matter.
struct Tally {
    int games = 0;
    BySide<int> wins{};
    std::int64_t turns = 0;
    std::vector<int> seconds; ///< of each game, sorted
    BySide<std::int64_t> units_lost{};
    BySide<std::int64_t> steps_lost{};
    std::vector<PrizeTally> prizes;
    std::vector<int> acted;             ///< by unit, the games in which it moved or attacked
    std::vector<std::int64_t> fighting; ///< by cell, the attacks on a unit there

    [[nodiscard]] int draws() const { return games - wins[0] - wins[1]; }
    [[nodiscard]] double per_game(std::int64_t total) const { return static_cast<double>(total) / games; }
    [[nodiscard]] int percent(int count) const { return static_cast<int>(std::lround(100 * per_game(count))); }
    /// Of that percentage, 19 times in 20.
    [[nodiscard]] int margin(int count) const;
    [[nodiscard]] double minutes() const;
    /// That nine games in ten are over in.
    [[nodiscard]] int most_minutes() const;
    /// The side with more wins.
    [[nodiscard]] std::size_t ahead() const { return wins[0] >= wins[1] ? 0 : 1; }
    [[nodiscard]] Balance balance() const;
    /// Those that never moved or attacked.
    [[nodiscard]] std::vector<std::size_t> idle_units() const;
};

/// On all cores.
Tally playtest(const Battle& battle, const Trial& trial);
/// The first of the trial's games.
Record first_game(const Battle& battle, const Trial& trial);

} // namespace pb::play
