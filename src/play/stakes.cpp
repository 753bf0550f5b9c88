#include "play/stakes.h"

#include "play/moves.h"

namespace pb::play {
namespace {

/// Shared out among the units or the objectives that a way to win asks for.
constexpr double worth_of_winning = 6;

double points_for_a_unit(const Battle& battle) {
    double steps = 0;
    std::ranges::for_each(battle.units, [&](const Unit& unit) { steps += unit.steps; });
    const double points = battle.unit_points + battle.step_points * steps / static_cast<double>(battle.units.size());
    return points > 0 ? points : 1;
}

Goal goal_at(std::size_t prize, std::size_t cell, const Battle& battle) {
    Goal goal{prize, cell};
    std::map<double, std::shared_ptr<const std::vector<float>>> by_move;
    for (const Unit& unit : battle.units) {
        auto& turns = by_move[unit.move];
        turns = turns ? turns : std::make_shared<const std::vector<float>>(turns_to(cell, unit.move, battle));
        goal.turns_for.push_back(turns);
    }
    return goal;
}

} // namespace

Stakes::Stakes(const Battle& battle) {
    const double scale = points_for_a_unit(battle);
    step = battle.step_points / scale;
    kill.fill(battle.unit_points / scale);
    BySide<double> any_prize{};
    for (const Win& win : battle.wins) {
        kill[win.side] += win.destroyed > 0 ? worth_of_winning / 2 / win.destroyed : 0;
        any_prize[win.side] += win.objectives > 0 ? worth_of_winning / win.objectives : 0;
    }
    for (const Prize& prize : battle.prizes) {
        for (const std::size_t cell : prize.cells) {
            goals.push_back(goal_at(prizes.size(), cell, battle));
        }
        BySide<double>& worth = prizes.emplace_back();
        for (const std::size_t side : both_sides) {
            worth[side] = prize.counts_for(side) ? prize.points / scale + any_prize[side] : 0;
        }
    }
}

} // namespace pb::play
