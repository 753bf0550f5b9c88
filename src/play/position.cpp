#include "play/position.h"

namespace pb::play {

Position::Position(const Battle& battle)
    : battle_(&battle), cells_(battle.hexes.size()), screens_(battle.lines.spot_count()),
      scored_by_(battle.prizes.size()) {
    for (const Unit& unit : battle.units) {
        units_.push_back({none, unit.steps});
    }
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        update_screen(cell);
    }
}

void Position::update_screen(std::size_t cell) {
    const Hex& hex = battle_->hexes[cell];
    const bool blocks = hex.blocks || unit_on(cell) != none;
    screens_[battle_->lines.spot(cell)] = {static_cast<std::int8_t>(blocks ? eye_level(cell) + 1 : 0), hex.conceals};
}

void Position::put(std::size_t unit, std::size_t cell) {
    if (const std::size_t from = cell_of(unit); from != none) {
        cells_[from].unit = none;
        update_screen(from);
    }
    units_[unit].cell = cell;
    if (cell != none) {
        cells_[cell] = {unit, battle_->units[unit].side};
        update_screen(cell);
    }
}

int Position::take_steps(std::size_t unit, int steps) {
    const std::size_t side = battle_->units[unit].side;
    const int lost = std::min(steps, steps_of(unit));
    units_[unit].steps -= lost;
    steps_lost_[side] += lost;
    if (steps_of(unit) == 0) {
        ++units_lost_[side];
        put(unit, none);
    }
    return lost;
}

bool Position::sees(std::size_t from, std::size_t to) const {
    const Sightlines& lines = battle_->lines;
    const std::vector<Sightlines::Gate>& gates = lines.gates(from, to);
    const int eye = eye_level(from);
    for (const Sightlines::Gate& gate : gates) {
        const bool before_cover = &gate == &gates.back() && battle_->hexes[to].conceals;
        const auto hides = [&](int offset) {
            const Screen& screen = screens_[lines.spot(from, offset)];
            return screen.top > eye || (before_cover && screen.conceals);
        };
        if (hides(gate.left) && hides(gate.right)) {
            return false;
        }
    }
    return true;
}

bool Position::may_charge(std::size_t unit) const {
    return std::ranges::none_of(battle_->units_of[other(battle_->units[unit].side)], [&](std::size_t enemy) {
        return cell_of(enemy) != none && battle_->lines.distance(cell_of(unit), cell_of(enemy)) == 1;
    });
}

Shot Position::best_weapon(const Aim& aim, int distance) const {
    const auto less_one = [](int number) { return static_cast<std::size_t>(number) - 1; };
    const auto effect = [](const Prospect& prospect) { return std::pair(prospect.steps, prospect.ties); };
    Shot best;
    for (const Weapon& weapon : battle_->units[aim.attacker].weapons) {
        if (distance > weapon.range || aim.run_up < weapon.run_up ||
            (weapon.downhill && battle_->hexes[aim.from].level <= battle_->hexes[aim.at].level)) {
            continue;
        }
        const Throw* dice = weapon.throws[less_one(steps_of(aim.attacker))][less_one(distance)].get();
        const std::optional<int>& own = weapon.resistance->of_unit[aim.defender][less_one(steps_of(aim.defender))];
        const std::optional<int>& cover = weapon.resistance->of_cell[aim.at];
        if (dice != nullptr && own && cover) {
            const Prospect& prospect = dice->prospect(*own + *cover, steps_of(aim.defender));
            if (!best || effect(prospect) > effect(*best.prospect)) {
                best = {dice, *own + *cover, &prospect};
            }
        }
    }
    return best;
}

std::size_t Position::owner_of(std::size_t cell) const {
    return battle_->rules->standing && unit_on(cell) == none ? none : cells_[cell].last_side;
}

std::size_t Position::holder_of(std::size_t prize) const {
    const Prize& place = battle_->prizes[prize];
    if (const std::optional<std::size_t>& scorer = scored_by_[prize]) {
        return *scorer;
    }
    BySide<std::size_t> held{};
    for (const std::size_t cell : place.cells) {
        if (const std::size_t side = owner_of(cell); side != none && (place.turn == 0 || unit_on(cell) != none)) {
            ++held[side];
        }
    }
    for (const std::size_t side : both_sides) {
        // Where one unit is enough and both sides may score, it takes more units than the enemy has there.
        const std::size_t rivals = place.counts_for(other(side)) ? held[other(side)] : 0;
        if (held[side] > (place.turn > 0 ? rivals : place.cells.size() / 2)) {
            return side;
        }
    }
    return none;
}

void Position::score_turn() {
    for (std::size_t prize = 0; prize < scored_by_.size(); ++prize) {
        if (battle_->prizes[prize].turn == turn) {
            scored_by_[prize] = holder_of(prize);
        }
    }
}

std::size_t Position::outright_winner(std::optional<int> turns_over) const {
    for (const Win& win : battle_->wins) {
        int held = 0;
        for (std::size_t prize = 0; turns_over && win.objectives > 0 && prize < scored_by_.size(); ++prize) {
            held += holder_of(prize) == win.side && battle_->prizes[prize].counts_for(win.side) ? 1 : 0;
        }
        if (units_lost(other(win.side)) >= win.destroyed && held >= win.objectives &&
            turns_over.value_or(0) >= win.turn) {
            return win.side;
        }
    }
    return none;
}

double Position::points_of(std::size_t side) const {
    double points = units_lost(other(side)) * battle_->unit_points + steps_lost(other(side)) * battle_->step_points;
    for (std::size_t prize = 0; prize < scored_by_.size(); ++prize) {
        const Prize& place = battle_->prizes[prize];
        points += place.counts_for(side) && holder_of(prize) == side ? place.points : 0;
    }
    return points;
}

std::size_t Position::leader() const {
    constexpr double rounding = 1e-9;
    if (const std::size_t winner = outright_winner(battle_->turns); winner != none) {
        return winner;
    }
    const double lead = points_of(0) - points_of(1);
    if (std::abs(lead) < rounding) {
        return none;
    }
    return lead > 0 ? 0 : 1;
}

} // namespace pb::play
