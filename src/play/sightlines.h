// Distances and straight lines between the cells of a grid. Both depend only on the offset, so they are kept by that.
#pragma once

#include "model/board/board.h"

namespace pb::play {

class Sightlines {
public:
    /// The cells on the two sides of a line, as offsets from its start. They differ where it runs along an edge.
    struct Gate {
        int left = 0;
        int right = 0;
        bool operator==(const Gate&) const = default;
    };

    Sightlines() = default;
    /// Lines are traced as far as `range`.
    Sightlines(const Board& board, int range);

    /// Spots number the cells, and a ring round the board, so that an offset is a difference.
    [[nodiscard]] std::size_t spot_count() const { return spot_count_; }
    [[nodiscard]] std::size_t spot(std::size_t cell, int offset = 0) const {
        const int number = spots_[cell] + offset;
        return static_cast<std::size_t>(number);
    }

    [[nodiscard]] int distance(std::size_t from, std::size_t to) const { return distances_[entry(from, to)]; }
    /// In order, without the two ends.
    [[nodiscard]] const std::vector<Gate>& gates(std::size_t from, std::size_t to) const {
        return gates_[entry(from, to)];
    }

private:
    [[nodiscard]] std::size_t entry(std::size_t from, std::size_t to) const { return spot(to, middle_ - spots_[from]); }

    std::vector<int> spots_;
    std::size_t spot_count_ = 0;
    int middle_ = 0; ///< the entry of no offset
    std::vector<int> distances_;
    std::vector<std::vector<Gate>> gates_;
};

} // namespace pb::play
