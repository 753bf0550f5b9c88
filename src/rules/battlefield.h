#pragma once

// The ground of a board as pieces meet it: what a step costs, where water is crossed, and what is impassable.
#include "model/game.h"

#include <map>

namespace pb {

/// What a way has wherever it meets water, or a line of the game's own.
CrossingType crossing_of(const MapLine& way, const MapLine& crossed);

struct WaterCrossing {
    const MapLine* way = nullptr;
    const MapLine* water = nullptr;
    CrossingType type = CrossingType::bridge;
    Point at; ///< where they first meet
};

/// `[terrain.road]`, `[terrain.river]` and the like give the traits of lines.
class Battlefield {
public:
    /// Both must outlive it.
    Battlefield(const Board& board, const Game& game);

    [[nodiscard]] const Board& board() const { return *board_; }
    [[nodiscard]] bool is_impassable(const BoardCell& cell) const { return game_->terrain(cell.terrain).impassable; }

    /// Of a step between neighbours. Nothing if it cannot be made.
    [[nodiscard]] std::optional<double> cost(const BoardCell& from, const BoardCell& to) const;

    /// Those that lead from one cell straight to the other.
    [[nodiscard]] const std::vector<const MapLine*>& ways_along(const BoardCell& from, const BoardCell& to) const;

    /// One for each way and each water that it meets.
    [[nodiscard]] std::vector<WaterCrossing> crossings() const;

    /// The fewest turns in which pieces of one speed reach any of the goals. A piece may always take one step a turn.
    [[nodiscard]] std::optional<int> turns_to_reach(const CellIndices& starts, double speed,
                                                    const CellIndices& goals) const;

private:
    using Step = std::pair<Cell, Cell>; ///< the lower cell first
    template <class Key> using LinesAt = std::map<Key, std::vector<const MapLine*>>;

    void add_way(const MapLine& way);
    void add_hindrance(const MapLine& line, LinesAt<Cell>& in, LinesAt<Step>& across);
    [[nodiscard]] std::optional<double> move_of(const MapLine& line) const { return game_->terrain(line.kind).move; }
    /// What the lines between two cells add to a step, along a `way` or with none.
    [[nodiscard]] double toll(const Step& step, const MapLine* way) const;

    const Board* board_;
    const Game* game_;
    LinesAt<Cell> ways_in_;
    LinesAt<Step> ways_along_;
    LinesAt<Cell> barriers_in_; ///< impassable lines
    LinesAt<Step> barriers_across_;
    LinesAt<Cell> tolls_in_; ///< the game's own lines that have a cost
    LinesAt<Step> tolls_across_;
};

/// The terrains in which a piece may stand: those of the game's boards and tiles, or with neither, open ground and all
/// that have the trait. With them, those of its own lines that are on a board and have the trait.
std::vector<const Terrain*> terrains_to_stand_in(const Game& game, std::string_view trait);

} // namespace pb
