// One game, from the set-up to the end.
#pragma once

#include "play/player.h"

namespace pb::play {

/// What one roll did.
struct Blow {
    std::size_t target = 0;
    std::size_t at = 0;
    Dice dice = {}; ///< with the target's total
    std::vector<int> faces = {};
    int steps = 0; ///< that the target lost
    bool destroyed = false;
    std::size_t retreat = none; ///< the cell that it went to
    bool advanced = false;
};

/// A unit's arrival, or its order.
struct Event {
    int turn = 0;
    std::size_t unit = 0;
    std::size_t from = none; ///< `none` as it arrives
    std::size_t to = 0;
    std::optional<Blow> blow = {};
};

struct Record {
    std::vector<Event> events;
    Position end;
    std::size_t winner = none;
};

class Referee {
public:
    /// The same seed and number give the same game. The battle and the stakes must outlive it.
    Referee(const Battle& battle, const Stakes& stakes, BySide<Skill> skills, std::int64_t seed, std::int64_t number);

    /// Gives the face of a die with so many sides. A test may put its own in place of the seeded one.
    std::function<int(int)> roll;

    [[nodiscard]] const Position& position() const { return record_.end; }

    /// Brings on the units whose turn has come.
    void begin_turn(int turn);
    /// Nothing, and no change, if the rules do not allow it.
    std::optional<Event> carry_out(const Order& order);
    /// All turns.
    Record play() &&;

private:
    [[nodiscard]] std::size_t free_cell_near(std::size_t cell) const;
    Blow strike(const Aim& aim, const Shot& shot);
    /// False for a pass.
    bool take_order(std::size_t side);
    void take_orders();
    [[nodiscard]] bool is_decided() const;

    const Battle* battle_;
    BySide<Player> players_;
    Pathfinder paths_;
    Record record_;
};

} // namespace pb::play
