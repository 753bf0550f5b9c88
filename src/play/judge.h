// How good a cell or an attack is for one side, as the board now stands.
#pragma once

#include "play/position.h"
#include "play/stakes.h"

namespace pb::play {

/// How much a player makes of each thing.
struct Temper {
    double caution = 0;   ///< the harm that the enemy could do to a unit
    double ambition = 0;  ///< the harm that it could do in its next turn
    double zeal = 0;      ///< being near an objective, beside being on it
    double foresight = 0; ///< from 0 to 1: that each enemy has one attack, may move first, and can be silenced
    double whim = 0;      ///< by how much it may overrate an order
};

class Judge {
public:
    Judge(const Battle& battle, const Stakes& stakes, std::size_t side, const Temper& temper);

    /// Takes in the board. The rest is about this position.
    void look_at(const Position& position);
    /// Picks up a unit, to try it on other cells. The rest is about this unit.
    void consider(std::size_t unit);

    [[nodiscard]] double worth_of(std::size_t cell);

    struct Target {
        std::size_t unit = none;
        double worth = 0;
    };
    [[nodiscard]] Target best_target(std::size_t cell, int run_up) const;

private:
    struct Enemy {
        std::size_t unit = 0;
        std::size_t cell = 0;
        bool acts_again = true;
        int stride = 0;   ///< the cells that it may move before it attacks, as far as this player foresees
        double prize = 0; ///< of the cell that it stands on
        Target best = {}; ///< among our units
        double second_best = 0;
    };
    struct Pull {
        const std::vector<float>* turns = nullptr;
        double worth = 0;
        int turns_left = 0;
    };

    void list_enemies();
    void weigh_goals();
    void measure_front();
    [[nodiscard]] double harm(const Shot& shot, std::size_t victim, double prize) const;
    [[nodiscard]] double threat(const Enemy& enemy, std::size_t unit, std::size_t cell) const;
    [[nodiscard]] double danger_at(std::size_t cell);
    [[nodiscard]] double pull_at(std::size_t cell) const;
    [[nodiscard]] int turns_left_for(const Prize& prize) const;

    const Battle* battle_;
    const Stakes* stakes_;
    std::size_t side_;
    Temper temper_;

    Position position_;
    double caution_ = 0;
    double fighting_worth_ = 0; ///< of a whole unit, for what it may yet do
    std::vector<Enemy> enemies_;
    std::vector<double> goal_worths_;
    std::vector<int> steps_to_enemy_; ///< by cell
    CellIndices front_;

    std::size_t unit_ = none;
    std::size_t home_ = none;
    std::vector<Pull> pulls_;
    std::vector<double> replies_;
};

} // namespace pb::play
