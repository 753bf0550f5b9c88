// Where a unit can go.
#pragma once

#include "play/position.h"

namespace pb::play {

/// It keeps its working space from one search to the next. What it returns lasts until then.
class Pathfinder {
public:
    explicit Pathfinder(const Battle& battle);

    /// The unit's own cell first, and then each that one move can end in.
    const CellIndices& destinations(const Position& position, std::size_t unit);
    /// Those other cells that are farthest from the attacker.
    CellIndices retreats(const Position& position, std::size_t unit, std::size_t attacker);

private:
    void spread(const Position& position, std::size_t from, double move, double bonus);
    void reach(std::size_t cell);

    std::vector<double> left_; ///< of the move, on entering each cell
    std::vector<char> reached_;
    CellIndices open_;
    CellIndices found_;
};

/// For each cell, about how many turns a unit with that move needs to get to `goal` across an empty board. Infinite
/// where it cannot.
std::vector<float> turns_to(std::size_t goal, double move, const Battle& battle);

} // namespace pb::play
