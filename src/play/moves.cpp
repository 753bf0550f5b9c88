#include "play/moves.h"

#include <limits>
#include <queue>

namespace pb::play {
namespace {

constexpr double cost_rounding = 1e-9;
constexpr double not_entered = -1;

bool can_take(const Step& step, double move, const PlayRules& rules) {
    return move > 0 && (rules.one_step || step.cost <= move + cost_rounding);
}

} // namespace

Pathfinder::Pathfinder(const Battle& battle) : left_(battle.hexes.size(), not_entered), reached_(battle.hexes.size()) {}

void Pathfinder::reach(std::size_t cell) {
    if (reached_[cell] == 0) {
        reached_[cell] = 1;
        found_.push_back(cell);
    }
}

void Pathfinder::spread(const Position& position, std::size_t from, double move, double bonus) {
    const std::vector<Hex>& hexes = position.battle().hexes;
    open_.assign(1, from);
    left_[from] = move + bonus;
    for (std::size_t n = 0; n < open_.size(); ++n) {
        const std::size_t at = open_[n];
        for (const Step& step : hexes[at].steps) {
            const double left = left_[at] - step.cost;
            if (left > -cost_rounding && left > left_[step.to] && step.bonus >= bonus &&
                position.unit_on(step.to) == none) {
                left_[step.to] = left;
                open_.push_back(step.to);
            }
        }
    }
    for (const std::size_t cell : open_) {
        left_[cell] = not_entered;
        reach(cell);
    }
}

const CellIndices& Pathfinder::destinations(const Position& position, std::size_t unit) {
    const Battle& battle = position.battle();
    const std::size_t from = position.cell_of(unit);
    const double move = battle.units[unit].move;
    std::ranges::for_each(found_, [&](std::size_t cell) { reached_[cell] = 0; });
    found_.clear();
    reach(from);
    for (const Step& step : battle.hexes[from].steps) {
        if (can_take(step, move, *battle.rules) && position.unit_on(step.to) == none) {
            reach(step.to);
        }
    }
    if (move > 0 && !battle.hexes[from].slows) {
        std::ranges::for_each(battle.road_bonuses, [&](double bonus) { spread(position, from, move, bonus); });
    }
    return found_;
}

CellIndices Pathfinder::retreats(const Position& position, std::size_t unit, std::size_t attacker) {
    CellIndices farthest;
    int most = 0;
    for (const std::size_t cell : std::span(destinations(position, unit)).subspan(1)) {
        const int distance = position.battle().lines.distance(position.cell_of(attacker), cell);
        if (distance > most) {
            farthest.clear();
            most = distance;
        }
        if (distance == most) {
            farthest.push_back(cell);
        }
    }
    return farthest;
}

std::vector<float> turns_to(std::size_t goal, double move, const Battle& battle) {
    std::vector<float> turns(battle.hexes.size(), std::numeric_limits<float>::infinity());
    using Entry = std::pair<float, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    open.emplace(turns[goal] = 0, goal);
    while (!open.empty()) {
        const auto [so_far, at] = open.top();
        open.pop();
        for (const std::size_t before : battle.board->cells[at].neighbours) {
            const Hex& hex = battle.hexes[before];
            const auto step = std::ranges::find(hex.steps, at, &Step::to);
            if (so_far > turns[at] || step == hex.steps.end() || !can_take(*step, move, *battle.rules)) {
                continue;
            }
            const float needed = so_far + static_cast<float>(hex.slows ? 1 : std::min(1.0, step->cost / move));
            if (needed < turns[before]) {
                open.emplace(turns[before] = needed, before);
            }
        }
    }
    return turns;
}

} // namespace pb::play
