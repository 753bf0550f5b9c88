#include "play/referee.h"

#include <numeric>

namespace pb::play {
namespace {

/// Each has numbers of its own, so that a player's whims do not change the dice.
enum Stream : std::int64_t { first_player, second_player, dice_stream };

} // namespace

Referee::Referee(const Battle& battle, const Stakes& stakes, BySide<Skill> skills, std::int64_t seed,
                 std::int64_t number)
    : roll([dice = Random(seed, number, dice_stream)](int sides) mutable {
          return static_cast<int>(dice.below(static_cast<std::size_t>(sides))) + 1;
      }),
      battle_(&battle), players_{Player(battle, stakes, 0, skills[0], Random(seed, number, first_player)),
                                 Player(battle, stakes, 1, skills[1], Random(seed, number, second_player))},
      paths_(battle), record_{{}, Position(battle)} {}

std::size_t Referee::free_cell_near(std::size_t cell) const {
    CellIndices open{cell};
    for (std::size_t n = 0; n < open.size(); ++n) {
        if (position().unit_on(open[n]) == none) {
            return open[n];
        }
        for (const Step& step : battle_->hexes[open[n]].steps) {
            if (std::ranges::count(open, step.to) == 0) {
                open.push_back(step.to);
            }
        }
    }
    return none;
}

void Referee::begin_turn(int turn) {
    Position& now = record_.end;
    now.turn = turn;
    for (std::size_t unit = 0; unit < battle_->units.size(); ++unit) {
        const bool waits = battle_->units[unit].arrives <= turn && now.cell_of(unit) == none && now.steps_of(unit) > 0;
        if (const std::size_t cell = waits ? free_cell_near(battle_->units[unit].place->cell) : none; cell != none) {
            now.put(unit, cell);
            record_.events.push_back({turn, unit, none, cell});
        }
    }
}

Blow Referee::strike(const Aim& aim, const Shot& shot) {
    Position& now = record_.end;
    const std::size_t side = battle_->units[aim.attacker].side;
    Blow blow{aim.defender, aim.at, shot.dice->dice()};
    Dice& dice = blow.dice;
    dice.target = shot.target;
    std::generate_n(std::back_inserter(blow.faces), dice.count, [&] { return roll(dice.sides); });
    const int total = std::accumulate(blow.faces.begin(), blow.faces.end(), 0);

    int hits = dice.hits(blow.faces, total);
    if (battle_->rules->retreat && dice.mechanic == Mechanic::compare && total == dice.par()) {
        if (const CellIndices cells = paths_.retreats(now, aim.defender, aim.attacker); cells.empty()) {
            hits = now.steps_of(aim.defender);
        } else {
            blow.retreat = players_[other(side)].choose_cell(now, aim.defender, cells);
            now.put(aim.defender, blow.retreat);
        }
    }
    blow.steps = now.take_steps(aim.defender, hits);
    blow.destroyed = now.steps_of(aim.defender) == 0;

    const std::vector<Step>& steps = battle_->hexes[aim.from].steps;
    if (blow.destroyed && battle_->rules->advance && std::ranges::count(steps, aim.at, &Step::to) > 0) {
        now.put(aim.attacker, players_[side].choose_cell(now, aim.attacker, {aim.from, aim.at}));
        blow.advanced = now.cell_of(aim.attacker) == aim.at;
    }
    return blow;
}

std::optional<Event> Referee::carry_out(const Order& order) {
    Position& now = record_.end;
    if (!now.may_act(order.unit) || std::ranges::count(paths_.destinations(now, order.unit), order.to) == 0) {
        return std::nullopt;
    }
    Event event{now.turn, order.unit, now.cell_of(order.unit), order.to};
    const int run_up = run_up_to(order.to, order.unit, now);
    if (order.target != none &&
        (now.cell_of(order.target) == none || battle_->units[order.target].side == battle_->units[order.unit].side ||
         (event.to != event.from && !battle_->rules->move_and_attack))) {
        return std::nullopt;
    }
    if (order.target == none) {
        now.put(order.unit, order.to);
    } else {
        const Aim aim{order.unit, order.to, order.target, now.cell_of(order.target), run_up};
        now.put(order.unit, none); // the cell that it leaves blocks nothing
        const Shot shot = now.shot(aim);
        now.put(order.unit, shot ? order.to : event.from);
        if (!shot) {
            return std::nullopt;
        }
        event.blow = strike(aim, shot);
    }
    now.mark_acted(order.unit);
    if (event.blow || event.to != event.from) {
        record_.events.push_back(event);
    }
    return event;
}

bool Referee::is_decided() const {
    const auto is_wiped_out = [&](std::size_t side) {
        return position().units_lost(side) == std::ssize(battle_->units_of[side]);
    };
    return battle_->wins.empty() ? std::ranges::any_of(both_sides, is_wiped_out)
                                 : position().outright_winner(std::nullopt) != none;
}

bool Referee::take_order(std::size_t side) {
    const std::optional<Order> order = is_decided() ? std::nullopt : players_[side].choose_order(position());
    if (order && !carry_out(*order)) {
        throw std::logic_error("the computer's player broke a rule");
    }
    return order.has_value();
}

void Referee::take_orders() {
    if (battle_->orders == 0) {
        int passes = 0;
        for (std::size_t side = 0; passes < 2; side = other(side)) {
            passes = take_order(side) ? 0 : passes + 1;
        }
        return;
    }
    for (const std::size_t side : both_sides) {
        int given = 0;
        while (given < battle_->orders && take_order(side)) {
            ++given;
        }
    }
}

Record Referee::play() && {
    Position& now = record_.end;
    for (int turn = 1; turn <= battle_->turns; ++turn) {
        begin_turn(turn);
        take_orders();
        now.score_turn();
        record_.winner = now.outright_winner(std::nullopt);
        record_.winner = record_.winner != none ? record_.winner : now.outright_winner(turn);
        if (record_.winner != none || is_decided()) {
            break;
        }
    }
    record_.winner = record_.winner != none ? record_.winner : now.leader();
    return std::move(record_);
}

} // namespace pb::play
