// A battle that is ready to play: every name has been looked up, and every formula worked out.
#pragma once

#include "play/sightlines.h"
#include "play/weapons.h"

namespace pb::play {

/// In place of a cell, a unit or a side.
inline constexpr std::size_t none = SIZE_MAX;

/// Sides are 0, which starts, and 1.
template <class T> using BySide = std::array<T, 2>;
inline constexpr BySide<std::size_t> both_sides{0, 1};
constexpr std::size_t other(std::size_t side) { return 1 - side; }

/// All that one player leads.
struct Army {
    std::string id; ///< of its first side
    Strings sides;
    std::string title;
};

struct Prize {
    std::string title;
    CellIndices cells;
    double points = 0;
    std::size_t side = none; ///< the only one that it counts for
    int turn = 0;            ///< after which any one unit on it scores it; 0 if it is held to the end

    [[nodiscard]] bool counts_for(std::size_t holder) const { return side == none || side == holder; }
};

struct Win {
    std::size_t side = 0;
    int destroyed = 0;
    int objectives = 0;
    int turn = 0;
};

/// Its game must outlive it.
struct Battle {
    const Game* game = nullptr;
    const PlayRules* rules = nullptr;
    const Board* board = nullptr;
    std::string board_name;
    std::string scenario;

    BySide<Army> armies;
    std::vector<Unit> units;
    BySide<std::vector<std::size_t>> units_of;
    std::vector<Hex> hexes;
    std::vector<double> road_bonuses; ///< each that a step has, 0 too
    Sightlines lines;

    int turns = 0;
    int orders = 0;
    double unit_points = 0;
    double step_points = 0;
    std::vector<Prize> prizes;
    std::vector<Win> wins;
    Strings left_out; ///< without their markup
};

/// By its id or its name. `none` if it is not in the battle.
std::size_t side_called(const std::string& name, const Battle& battle);

/// The game's own, and each scenario's. One that is wrong is reported, and left out. With a `board`, only those on it.
std::vector<Battle> battles_of(const Game& game, Problems& problems, const std::string& board = "");

} // namespace pb::play
