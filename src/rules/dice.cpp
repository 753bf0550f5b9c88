#include "rules/dice.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pb {
namespace {

std::string digits_of(Wide number) {
    return (number > 9 ? digits_of(number / 10) : "") + static_cast<char>('0' + static_cast<int>(number % 10));
}

/// The ways to get each total, from the ways that one die adds each amount.
std::vector<Wide> totals(const std::vector<Wide>& die, int count) {
    std::vector<Wide> ways{1};
    for (int n = 0; n < count; ++n) {
        std::vector<Wide> next(ways.size() + die.size() - 1);
        for (std::size_t total = 0; total < ways.size(); ++total) {
            for (std::size_t amount = 0; amount < die.size(); ++amount) {
                next[total + amount] += ways[total] * die[amount];
            }
        }
        ways = std::move(next);
    }
    return ways;
}

std::vector<Wide> totals_of_dice(int count, int sides) {
    std::vector<Wide> die(static_cast<std::size_t>(sides) + 1, 1);
    die.front() = 0;
    return totals(die, count);
}

/// The ways to choose so many. No step passes the result.
Wide ways_to_choose(int chosen, int of) {
    if (chosen < 0 || chosen > of) {
        return 0;
    }
    Wide ways = 1;
    for (int n = 1; n <= std::min(chosen, of - chosen); ++n) {
        const auto divisor = static_cast<Wide>(n);
        const auto factor = static_cast<Wide>(of - n) + 1;
        ways = ways / divisor * factor + ways % divisor * factor / divisor;
    }
    return ways;
}

double bits_to_choose(int chosen, int of) {
    double bits = 0;
    for (int n = 1; n <= std::min(chosen, of - chosen); ++n) {
        bits += std::log2((of - n + 1.0) / n);
    }
    return bits;
}

Outcomes outcomes_of_hand(int hand, int deck, int matching) {
    Outcomes outcomes;
    for (int held = 0; held <= hand; ++held) {
        const bool possible = held <= matching && hand - held <= deck - matching;
        const Wide ways = possible ? ways_to_choose(held, matching) * ways_to_choose(hand - held, deck - matching) : 0;
        outcomes.emplace_back(std::to_string(held), Chance{ways, ways_to_choose(hand, deck)});
    }
    return outcomes;
}

} // namespace

std::string Chance::text() const {
    Wide divisor = of;
    for (Wide rest = ways; rest != 0;) {
        divisor = std::exchange(rest, divisor % rest);
    }
    return digits_of(ways / divisor) + "/" + digits_of(of / divisor);
}

bool Dice::countable() const {
    constexpr double most_bits = 127;
    if (mechanic == Mechanic::draw) {
        return bits_to_choose(count, sides) < most_bits;
    }
    return count >= 0 && sides >= 2 && sides <= 100 && count * std::log2(sides) < most_bits;
}

std::size_t column_of(const Dice& dice) {
    constexpr double rounding = 1e-9;
    const std::vector<ResultsTable::Column>& columns = dice.table->columns;
    const std::ptrdiff_t reached = std::ranges::count_if(columns, [&](const ResultsTable::Column& column) {
        return column.ratio * dice.target <= dice.strength + rounding;
    });
    const std::ptrdiff_t shifted = std::max<std::ptrdiff_t>(reached - 1, 0) + dice.shift;
    return static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(shifted, 0, std::ssize(columns) - 1));
}

Outcomes outcomes_in(const ResultsTable& table, std::size_t column) {
    const Wide all = totals({static_cast<Wide>(table.sides)}, table.dice).front();
    const std::vector<Wide> ways = totals_of_dice(table.dice, table.sides);
    Outcomes outcomes;
    for (const ResultsTable::Result& result : table.results) {
        outcomes.emplace_back(result.name, Chance{0, all});
    }
    for (const ResultsTable::Line& row : table.rows) {
        for (int total = row.lowest; total <= row.highest && total < std::ssize(ways); ++total) {
            outcomes[row.results[column]].second.ways += ways[static_cast<std::size_t>(total)];
        }
    }
    return outcomes;
}

Outcomes outcomes_of(const Dice& dice) {
    if (dice.mechanic == Mechanic::draw) {
        return outcomes_of_hand(dice.count, dice.sides, dice.strength);
    }
    if (dice.mechanic == Mechanic::ratio) {
        return outcomes_in(*dice.table, column_of(dice));
    }
    const Wide all = totals({static_cast<Wide>(dice.sides)}, dice.count).front();
    if (dice.mechanic == Mechanic::window) {
        int hits = 0;
        for (int face = 1; face <= dice.sides; ++face) {
            hits += dice.is_hit(face) ? 1 : 0;
        }
        Outcomes outcomes;
        for (const Wide ways : totals({static_cast<Wide>(dice.sides - hits), static_cast<Wide>(hits)}, dice.count)) {
            outcomes.emplace_back(std::to_string(outcomes.size()), Chance{ways, all});
        }
        return outcomes;
    }
    Wide above = 0;
    Wide equal = 0;
    int total = 0;
    for (const Wide ways : totals_of_dice(dice.count, dice.sides)) {
        above += total > dice.par() ? ways : 0;
        equal += total++ == dice.par() ? ways : 0;
    }
    if (dice.mechanic == Mechanic::under) {
        return {{"success", {all - above, all}}, {"failure", {above, all}}};
    }
    return {{"higher", {above, all}}, {"equal", {equal, all}}, {"lower", {all - above - equal, all}}};
}

double chance_of_effect(const Dice& dice) {
    const double first = outcomes_of(dice).front().second.share();
    return dice.mechanic == Mechanic::window || dice.mechanic == Mechanic::draw ? 1 - first : first;
}

} // namespace pb
