#include "play/player.h"

namespace pb::play {
namespace {

Temper temper_of(Skill skill) {
    constexpr Temper usual{.caution = 0.4, .ambition = 0.35, .zeal = 0.6, .foresight = 0, .whim = 0.5};
    constexpr Temper strong{.caution = 1, .ambition = 0.15, .zeal = 0.28, .foresight = 1, .whim = 0.1};
    return skill == Skill::strong ? strong : usual;
}

} // namespace

std::optional<SkillChoice> read_skill(const std::string& text) {
    const std::size_t sign = text.rfind('=');
    const bool has_side = sign != std::string::npos;
    const Keyword<Skill>* word = find_named(skill_words, has_side ? text.substr(sign + 1) : text);
    return word != nullptr ? std::optional(SkillChoice{has_side ? text.substr(0, sign) : "", word->value})
                           : std::nullopt;
}

int run_up_to(std::size_t cell, std::size_t unit, const Position& position) {
    return position.may_charge(unit) ? position.battle().lines.distance(position.cell_of(unit), cell) : 0;
}

Player::Player(const Battle& battle, const Stakes& stakes, std::size_t side, Skill skill, const Random& whims)
    : side_(side), skill_(skill), whims_(whims), judge_(battle, stakes, side, temper_of(skill)), paths_(battle) {}

std::optional<Order> Player::choose_order(const Position& position) {
    return skill_ == Skill::random ? any_order(position) : best_order(position);
}

/// Any unit goes anywhere, and attacks any target. If it may do only one of these, a coin decides.
std::optional<Order> Player::any_order(const Position& position) {
    const Battle& battle = position.battle();
    std::vector<std::size_t> ready = battle.units_of[side_];
    std::erase_if(ready, [&](std::size_t unit) { return !position.may_act(unit); });
    if (ready.empty()) {
        return std::nullopt;
    }
    const std::size_t unit = ready[whims_.below(ready.size())];
    const CellIndices& cells = paths_.destinations(position, unit);
    const std::size_t to = cells[whims_.below(cells.size())];
    const std::size_t from = battle.rules->move_and_attack ? to : cells.front();

    Position moved = position;
    moved.put(unit, from);
    std::vector<std::size_t> targets = battle.units_of[other(side_)];
    std::erase_if(targets, [&](std::size_t enemy) {
        const std::size_t at = position.cell_of(enemy);
        return at == none || !moved.shot({unit, from, enemy, at, run_up_to(from, unit, position)});
    });
    if (targets.empty() || (from != to && whims_.chance(0.5))) {
        return Order{unit, to};
    }
    return Order{unit, from, targets[whims_.below(targets.size())]};
}

std::optional<Order> Player::best_order(const Position& position) {
    constexpr double least_gain = 0.002;
    const Battle& battle = position.battle();
    const double whim = temper_of(skill_).whim;
    std::optional<Order> best;
    double most = 0;
    judge_.look_at(position);
    for (const std::size_t unit : battle.units_of[side_]) {
        if (!position.may_act(unit)) {
            continue;
        }
        judge_.consider(unit);
        const std::size_t home = position.cell_of(unit);
        const double staying = judge_.worth_of(home);
        for (const std::size_t cell : paths_.destinations(position, unit)) {
            const Judge::Target target = cell == home || battle.rules->move_and_attack
                                             ? judge_.best_target(cell, run_up_to(cell, unit, position))
                                             : Judge::Target{};
            const double gain = target.worth + (cell == home ? 0 : judge_.worth_of(cell) - staying);
            if (const double fancied = gain > least_gain ? gain * whims_.between(1, 1 + whim) : 0; fancied > most) {
                most = fancied;
                best = Order{unit, cell, target.unit};
            }
        }
    }
    return best;
}

std::size_t Player::choose_cell(const Position& position, std::size_t unit, const CellIndices& cells) {
    if (skill_ == Skill::random || cells.size() == 1) {
        return cells[whims_.below(cells.size())];
    }
    judge_.look_at(position);
    judge_.consider(unit);
    return *std::ranges::max_element(cells, {}, [&](std::size_t cell) { return judge_.worth_of(cell); });
}

} // namespace pb::play
