// What a roll comes to, and its exact chances.
#pragma once

#include "model/odds.h"

#include <algorithm>
#include <string>
#include <vector>

namespace pb {

__extension__ using Wide = unsigned __int128;

struct Chance {
    Wide ways = 0;
    Wide of = 1;

    /// The reduced fraction, such as "1/6".
    [[nodiscard]] std::string text() const;
    [[nodiscard]] double share() const { return static_cast<double>(ways) / static_cast<double>(of); }
};

/// For a draw, `count` cards are taken from a deck of `sides`, of which `strength` match.
struct Dice {
    Mechanic mechanic = Mechanic::compare;
    int count = 1;
    int sides = 6;
    int strength = 0;
    int target = 0;
    int shift = 0;                       ///< columns to the right
    const ResultsTable* table = nullptr; ///< of a ratio

    /// Whether every way that they can fall can be counted.
    [[nodiscard]] bool countable() const;

    /// Of one die in a window.
    [[nodiscard]] bool is_hit(int face) const { return face > target && face <= strength; }
    /// The total that ties a comparison, or the highest that succeeds in rolling under.
    [[nodiscard]] int par() const { return mechanic == Mechanic::under ? strength : target - strength; }
    /// Of a window, a comparison or a roll under. `total` is the sum of the faces.
    [[nodiscard]] int hits(const std::vector<int>& faces, int total) const {
        if (mechanic == Mechanic::window) {
            return static_cast<int>(std::ranges::count_if(faces, [&](int face) { return is_hit(face); }));
        }
        return (mechanic == Mechanic::under ? total <= par() : total > par()) ? 1 : 0;
    }
};

using Outcomes = std::vector<std::pair<std::string, Chance>>;

/// higher, equal and lower; 0, 1, ... hits or matching cards; success and failure; or each result of a table.
Outcomes outcomes_of(const Dice& dice);
/// The chance of each result in one column. The table's dice must be countable.
Outcomes outcomes_in(const ResultsTable& table, std::size_t column);
/// The highest whose ratio is reached, or else the first; then shifted, but not off the table.
std::size_t column_of(const Dice& dice);
/// Of a higher total, of any hit, or of success.
double chance_of_effect(const Dice& dice);

} // namespace pb
