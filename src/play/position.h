// Where a game stands, and what the rules allow there.
#pragma once

#include "play/battle.h"

namespace pb::play {

/// An attack that can be made.
struct Shot {
    const Throw* dice = nullptr; ///< null if there is none
    int target = 0;              ///< with the terrain's bonus
    const Prospect* prospect = nullptr;

    explicit operator bool() const { return dice != nullptr; }
};

/// One unit's aim at another. Either may be imagined somewhere else than it is.
struct Aim {
    std::size_t attacker = 0;
    std::size_t from = 0;
    std::size_t defender = 0;
    std::size_t at = 0;
    int run_up = 0;
};

class Position {
public:
    /// With no unit on the board yet.
    explicit Position(const Battle& battle);

    int turn = 1;

    [[nodiscard]] const Battle& battle() const { return *battle_; }
    /// `none` before it arrives, and once it is destroyed.
    [[nodiscard]] std::size_t cell_of(std::size_t unit) const { return units_[unit].cell; }
    [[nodiscard]] int steps_of(std::size_t unit) const { return units_[unit].steps; }
    [[nodiscard]] std::size_t unit_on(std::size_t cell) const { return cells_[cell].unit; }
    [[nodiscard]] bool may_act(std::size_t unit) const { return cell_of(unit) != none && units_[unit].acted != turn; }
    [[nodiscard]] int units_lost(std::size_t side) const { return units_lost_[side]; }
    [[nodiscard]] int steps_lost(std::size_t side) const { return steps_lost_[side]; }

    /// To `none` takes it off the board.
    void put(std::size_t unit, std::size_t cell);
    void mark_acted(std::size_t unit) { units_[unit].acted = turn; }
    /// Returns how many it had to lose.
    int take_steps(std::size_t unit, int steps);

    [[nodiscard]] bool sees(std::size_t from, std::size_t to) const;
    /// Not from next to an enemy.
    [[nodiscard]] bool may_charge(std::size_t unit) const;
    /// The best of the attacker's weapons at that distance, whatever is in the way.
    [[nodiscard]] Shot best_weapon(const Aim& aim, int distance) const;
    [[nodiscard]] Shot shot(const Aim& aim) const {
        const int distance = battle_->lines.distance(aim.from, aim.at);
        return distance <= battle_->units[aim.attacker].range && sees(aim.from, aim.at) ? best_weapon(aim, distance)
                                                                                        : Shot{};
    }

    /// The side that a cell belongs to, or `none`.
    [[nodiscard]] std::size_t owner_of(std::size_t cell) const;
    /// Likewise for an objective, whether or not it counts for that side.
    [[nodiscard]] std::size_t holder_of(std::size_t prize) const;
    /// Settles the objectives that are scored after this turn.
    void score_turn();

    /// By one of the ways to win, if `turns_over` have been played; within a turn that is nothing.
    [[nodiscard]] std::size_t outright_winner(std::optional<int> turns_over) const;
    /// Who would win if the game ended so. `none` is a draw.
    [[nodiscard]] std::size_t leader() const;

private:
    struct UnitState {
        std::size_t cell = none;
        int steps = 0;
        int acted = 0; ///< the last turn in which it did
    };
    struct CellState {
        std::size_t unit = none;
        std::size_t last_side = none;
    };
    /// What a cell does to a line of sight.
    struct Screen {
        std::int8_t top = 0; ///< it blocks those who stand under this level
        bool conceals = false;
    };

    void update_screen(std::size_t cell);
    [[nodiscard]] int eye_level(std::size_t cell) const {
        return battle_->rules->heights ? battle_->hexes[cell].level : 0;
    }
    [[nodiscard]] double points_of(std::size_t side) const;

    const Battle* battle_;
    std::vector<UnitState> units_;
    std::vector<CellState> cells_;
    std::vector<Screen> screens_;                       ///< by spot
    std::vector<std::optional<std::size_t>> scored_by_; ///< by objective, once its turn has come
    BySide<int> units_lost_{};
    BySide<int> steps_lost_{};
};

} // namespace pb::play
