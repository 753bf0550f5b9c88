#include "play/playtest.h"

#include "base/parallel.h"

#include <numeric>

namespace pb::play {
namespace {

constexpr double seconds_to_a_minute = 60;

void add_prize(const Record& record, std::size_t index, PrizeTally& tally) {
    const Battle& battle = record.end.battle();
    const Prize& prize = battle.prizes[index];
    const auto is_within = [&](int distance, std::size_t cell) {
        return cell != none && std::ranges::any_of(prize.cells, [&](std::size_t own) {
                   return battle.lines.distance(own, cell) <= distance;
               });
    };
    BySide<bool> stood{};
    bool attacked = false;
    for (const Event& event : record.events) {
        const std::size_t side = battle.units[event.unit].side;
        stood[side] = stood[side] || is_within(0, event.to);
        if (const std::optional<Blow>& blow = event.blow) {
            stood[side] = stood[side] || (blow->advanced && is_within(0, blow->at));
            stood[other(side)] = stood[other(side)] || is_within(0, blow->retreat);
            attacked = attacked || is_within(1, blow->at);
        }
    }
    if (const std::size_t holder = record.end.holder_of(index); holder != none) {
        ++tally.held[holder];
    }
    tally.reached += (stood[0] && prize.counts_for(0)) || (stood[1] && prize.counts_for(1)) ? 1 : 0;
    tally.fought_over += attacked || (stood[0] && stood[1]) ? 1 : 0;
}

void add_game(const Record& record, Tally& tally) {
    const PlayPace& pace = record.end.battle().rules->pace;
    int moves = 0;
    int attacks = 0;
    std::set<std::size_t> active;
    for (const Event& event : record.events) {
        if (event.from != none) {
            active.insert(event.unit);
            moves += event.to != event.from ? 1 : 0;
        }
        if (event.blow) {
            ++attacks;
            ++tally.fighting[event.blow->at];
        }
    }
    std::ranges::for_each(active, [&](std::size_t unit) { ++tally.acted[unit]; });
    ++tally.games;
    tally.turns += record.end.turn;
    tally.seconds.push_back(static_cast<int>(std::lround(pace.set_up_minutes * seconds_to_a_minute +
                                                         moves * pace.move_seconds + attacks * pace.attack_seconds)));
    for (const std::size_t side : both_sides) {
        tally.wins[side] += record.winner == side ? 1 : 0;
        tally.units_lost[side] += record.end.units_lost(side);
        tally.steps_lost[side] += record.end.steps_lost(side);
    }
    for (std::size_t prize = 0; prize < tally.prizes.size(); ++prize) {
        add_prize(record, prize, tally.prizes[prize]);
    }
}

} // namespace

// Agresti and Coull's interval, which is not 0 for a side that never wins.
int Tally::margin(int count) const {
    constexpr double deviations = 1.96;
    const double padded = games + deviations * deviations;
    const double share = (count + deviations * deviations / 2) / padded;
    return std::max(1, static_cast<int>(std::lround(100 * deviations * std::sqrt(share * (1 - share) / padded))));
}

double Tally::minutes() const {
    return per_game(std::accumulate(seconds.begin(), seconds.end(), std::int64_t{0})) / seconds_to_a_minute;
}

int Tally::most_minutes() const {
    return static_cast<int>(std::ceil(seconds[(seconds.size() * 9 + 9) / 10 - 1] / seconds_to_a_minute));
}

Balance Tally::balance() const {
    constexpr int fewest_games = 100;
    constexpr int too_many_draws = 25; // per cent
    if (games < fewest_games) {
        return Balance::unknown;
    }
    if (draws() * 100 >= games * too_many_draws && draws() > wins[ahead()] - wins[other(ahead())]) {
        return Balance::drawish;
    }
    return wins[ahead()] * 100 > (wins[0] + wins[1]) * fair_share ? Balance::one_sided : Balance::fair;
}

std::vector<std::size_t> Tally::idle_units() const {
    std::vector<std::size_t> idle;
    for (std::size_t unit = 0; unit < acted.size(); ++unit) {
        if (acted[unit] == 0) {
            idle.push_back(unit);
        }
    }
    return idle;
}

Tally playtest(const Battle& battle, const Trial& trial) {
    constexpr int games_to_a_batch = 20;
    const Stakes stakes(battle);
    Tally tally;
    tally.prizes.resize(battle.prizes.size());
    tally.acted.resize(battle.units.size());
    tally.fighting.resize(battle.hexes.size());
    const int batches = (trial.games + games_to_a_batch - 1) / games_to_a_batch;
    run_in_order(static_cast<std::size_t>(batches), [&](std::size_t batch) -> Sequel {
        const int first = static_cast<int>(batch) * games_to_a_batch;
        std::vector<Record> records;
        for (int game = first; game < std::min(trial.games, first + games_to_a_batch); ++game) {
            records.push_back(Referee(battle, stakes, trial.skills, trial.seed, game).play());
        }
        return [&tally, records = std::move(records)] {
            std::ranges::for_each(records, [&](const Record& record) { add_game(record, tally); });
        };
    });
    std::ranges::sort(tally.seconds);
    return tally;
}

Record first_game(const Battle& battle, const Trial& trial) {
    const Stakes stakes(battle);
    return Referee(battle, stakes, trial.skills, trial.seed, 0).play();
}

} // namespace pb::play
