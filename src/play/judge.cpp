#include "play/judge.h"

#include <numeric>

namespace pb::play {
namespace {

constexpr int out_of_reach = 1000; // steps

/// From 1 down, the more slowly the farther. It has no power or logarithm, whose last digits differ between systems.
double nearness(double away, double halved_at) { return halved_at / (halved_at + away); }

std::size_t cells_needed(const Prize& prize) { return prize.turn > 0 ? 1 : prize.cells.size() / 2 + 1; }

} // namespace

Judge::Judge(const Battle& battle, const Stakes& stakes, std::size_t side, const Temper& temper)
    : battle_(&battle), stakes_(&stakes), side_(side), temper_(temper), position_(battle) {}

void Judge::look_at(const Position& position) {
    constexpr double boldness_at_the_end = 0.8; // the share of its caution that a side which is not winning gives up
    constexpr double turns_to_prove_useful = 4;
    position_ = position;
    unit_ = none;
    const double elapsed = 1.0 * position.turn / battle_->turns;
    caution_ = temper_.caution * (position.leader() == side_ ? 1 : 1 - boldness_at_the_end * elapsed);
    fighting_worth_ = std::min(1.0, (battle_->turns - position.turn + 1) / turns_to_prove_useful);
    list_enemies();
    weigh_goals();
    measure_front();
}

void Judge::list_enemies() {
    const bool enemy_is_done = battle_->orders > 0 && side_ == 1;
    const bool foresees_moves = battle_->rules->move_and_attack && temper_.foresight > 0;
    enemies_.clear();
    for (const std::size_t unit : battle_->units_of[other(side_)]) {
        if (position_.cell_of(unit) == none) {
            continue;
        }
        Enemy& enemy = enemies_.emplace_back(Enemy{unit, position_.cell_of(unit)});
        enemy.acts_again = position_.turn < battle_->turns || (!enemy_is_done && position_.may_act(unit));
        enemy.stride = foresees_moves ? static_cast<int>(std::min<double>(battle_->units[unit].move, out_of_reach)) : 0;
        for (const std::size_t own : battle_->units_of[side_]) {
            if (temper_.foresight > 0 && position_.cell_of(own) != none) {
                const double worth = threat(enemy, own, position_.cell_of(own));
                enemy.second_best = std::max(enemy.second_best, std::min(worth, enemy.best.worth));
                enemy.best = worth > enemy.best.worth ? Target{own, worth} : enemy.best;
            }
        }
    }
}

int Judge::turns_left_for(const Prize& prize) const {
    return (prize.turn > 0 ? prize.turn : battle_->turns) - position_.turn;
}

void Judge::weigh_goals() {
    constexpr double threat_halved_at = 1.5; // turns
    goal_worths_.clear();
    for (const Goal& goal : stakes_->goals) {
        const Prize& prize = battle_->prizes[goal.prize];
        const int turns_left = turns_left_for(prize);
        double threatened = 0;
        for (const Enemy& enemy : enemies_) {
            const double away = (*goal.turns_for[enemy.unit])[enemy.cell];
            if (enemy.cell == goal.cell || (enemy.acts_again && away <= turns_left + 1)) {
                threatened = std::max(threatened, nearness(std::max(0.0, away - 1), threat_halved_at));
            }
        }
        // A cell that stays ours when we leave it needs a guard only while the enemy is near.
        const bool stays = !battle_->rules->standing && prize.turn == 0;
        const std::size_t owner = position_.owner_of(goal.cell);
        const bool ours = stays && (owner == side_ || position_.holder_of(goal.prize) == side_);
        const bool theirs = stays && owner == other(side_);
        const BySide<double>& stake = stakes_->prizes[goal.prize];
        const double worth = stake[side_] * (ours ? threatened : 1) + stake[other(side_)] * (theirs ? 1 : threatened);
        goal_worths_.push_back(turns_left < 0 ? 0 : worth / static_cast<double>(cells_needed(prize)));
        for (Enemy& enemy : enemies_) {
            enemy.prize += enemy.cell == goal.cell ? goal_worths_.back() : 0;
        }
    }
}

void Judge::measure_front() {
    steps_to_enemy_.assign(battle_->hexes.size(), out_of_reach);
    front_.clear();
    for (const Enemy& enemy : enemies_) {
        steps_to_enemy_[enemy.cell] = 0;
        front_.push_back(enemy.cell);
    }
    for (std::size_t n = 0; n < front_.size(); ++n) {
        for (const Step& step : battle_->hexes[front_[n]].steps) {
            if (steps_to_enemy_[step.to] == out_of_reach) {
                steps_to_enemy_[step.to] = steps_to_enemy_[front_[n]] + 1;
                front_.push_back(step.to);
            }
        }
    }
}

void Judge::consider(std::size_t unit) {
    constexpr double support = 0.4; // of the worth of a goal that others are holding
    if (unit_ != none) {
        position_.put(unit_, home_);
    }
    unit_ = unit;
    home_ = position_.cell_of(unit);
    position_.put(unit, none);

    const auto has_friend = [&](std::size_t cell) {
        return position_.unit_on(cell) != none && battle_->units[position_.unit_on(cell)].side == side_;
    };
    pulls_.clear();
    for (std::size_t n = 0; n < goal_worths_.size(); ++n) {
        const Goal& goal = stakes_->goals[n];
        const Prize& prize = battle_->prizes[goal.prize];
        const bool held =
            has_friend(goal.cell) ||
            static_cast<std::size_t>(std::ranges::count_if(prize.cells, has_friend)) >= cells_needed(prize);
        if (goal_worths_[n] > 0) {
            pulls_.push_back(
                {goal.turns_for[unit].get(), goal_worths_[n] * (held ? support : 1), turns_left_for(prize)});
        }
    }
}

double Judge::harm(const Shot& shot, std::size_t victim, double prize) const {
    constexpr double retreat_worth = 0.2;
    constexpr double prize_share = 0.5; // since the cell must still be taken
    if (!shot) {
        return 0;
    }
    const Unit& unit = battle_->units[victim];
    const Prospect& prospect = *shot.prospect;
    const double dislodging = prize * prize_share;
    const double step = stakes_->step + fighting_worth_ / unit.steps + dislodging / position_.steps_of(victim);
    return prospect.steps * step + prospect.destroys * stakes_->kill[other(unit.side)] +
           (battle_->rules->retreat ? prospect.ties * (retreat_worth + dislodging) : 0);
}

double Judge::threat(const Enemy& enemy, std::size_t unit, std::size_t cell) const {
    constexpr double after_moving = 0.7; // since the way may be barred
    const int distance = battle_->lines.distance(enemy.cell, cell);
    if (!enemy.acts_again || distance > battle_->units[enemy.unit].range + enemy.stride) {
        return 0;
    }
    Aim aim{enemy.unit, enemy.cell, unit, cell};
    const double at_once = harm(position_.shot(aim), unit, 0);
    if (enemy.stride == 0 || distance == 1) {
        return at_once;
    }
    const int closest = std::max(1, distance - enemy.stride);
    aim.run_up = distance - closest;
    return std::max(at_once, after_moving * harm(position_.best_weapon(aim, closest), unit, 0));
}

/// Plainly, every enemy attacks this unit. With foresight, each takes its best target, and only so many get orders.
double Judge::danger_at(std::size_t cell) {
    double plain = 0;
    replies_.clear();
    for (const Enemy& enemy : enemies_) {
        const double here = threat(enemy, unit_, cell);
        const double best = std::max(here, enemy.best.unit == unit_ ? enemy.second_best : enemy.best.worth);
        plain += here;
        if (best > 0 && temper_.foresight > 0) {
            replies_.push_back(best);
        }
    }
    if (const auto orders = static_cast<std::size_t>(battle_->orders); orders > 0 && replies_.size() > orders) {
        std::ranges::sort(replies_, std::greater<>());
        replies_.resize(orders);
    }
    return plain + (std::accumulate(replies_.begin(), replies_.end(), 0.0) - plain) * temper_.foresight;
}

double Judge::pull_at(std::size_t cell) const {
    constexpr double pull_halved_at = 3; // turns
    constexpr double rounding = 1e-3;
    double strongest = 0;
    for (const Pull& pull : pulls_) {
        if (const double away = (*pull.turns)[cell]; away <= pull.turns_left + rounding) {
            strongest =
                std::max(strongest, pull.worth * (away > 0 ? temper_.zeal * nearness(away, pull_halved_at) : 1));
        }
    }
    return strongest;
}

double Judge::worth_of(std::size_t cell) {
    constexpr double closing_in = 0.4;
    constexpr double closing_halved_at = 6; // steps
    double worth = pull_at(cell) - caution_ * danger_at(cell);
    if (position_.turn < battle_->turns) {
        const int gap = std::max(steps_to_enemy_[cell], battle_->units[unit_].range);
        worth += temper_.ambition * best_target(cell, 0).worth + closing_in * nearness(gap, closing_halved_at);
    }
    return worth;
}

Judge::Target Judge::best_target(std::size_t cell, int run_up) const {
    Target best;
    for (const Enemy& enemy : enemies_) {
        if (const Shot shot = position_.shot({unit_, cell, enemy.unit, enemy.cell, run_up})) {
            const double silenced = shot.prospect->steps / position_.steps_of(enemy.unit) * enemy.best.worth;
            const double worth = harm(shot, enemy.unit, enemy.prize) + temper_.foresight * silenced;
            best = worth > best.worth ? Target{enemy.unit, worth} : best;
        }
    }
    return best;
}

} // namespace pb::play
