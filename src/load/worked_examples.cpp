#include "load/worked_examples.h"

namespace pb {
namespace {

struct WorkedAttack {
    const Row* attacker = nullptr;
    const Row* defender = nullptr;
    int strength = 0;
    int target = 0; ///< with the terrain's bonus
    int roll = 0;

    [[nodiscard]] bool ties() const { return roll + strength == target; }
};

/// The first attack on an enemy that a roll can tie, since a tie teaches most; or else the very first.
WorkedAttack telling_attack(const Odds& odds, const Rows& attackers, const Rows& defenders, const Game& game) {
    static constexpr std::size_t most_rows_tried = 100;
    constexpr double largest = 1e6;
    const auto first_of = [](const Rows& rows) {
        return std::span(rows.items).first(std::min(rows.items.size(), most_rows_tried));
    };
    Problems told_by_the_odds;
    const Scope scope = game.scope(told_by_the_odds);
    const Rows* cases = odds.cases ? game.rows(*odds.cases, told_by_the_odds) : nullptr;
    const Fields circumstance = cases != nullptr && !cases->items.empty() ? cases->items.front().fields : Fields{};
    const double bonus = game.terrain(odds.example.value_or(Value{}).text).traits[odds.trait.text].number.value_or(0);

    WorkedAttack chosen;
    for (const Row& attacker : first_of(attackers)) {
        const Scope own = scope.with(attacker.fields);
        const auto strength = sum_of(odds.strength, own.with(circumstance));
        if (attacker.count == 0 || !strength || !odds.where.matches(own)) {
            continue;
        }
        const std::string& side = attacker.fields[column::side].text;
        const long long lowest = odds.dice(own);
        const long long highest = std::max(lowest, lowest * odds.sides(own));
        for (const Row& defender : first_of(defenders)) {
            const auto defence = sum_of(odds.target, scope.with(defender.fields));
            if (defender.count == 0 || !defence ||
                (!side.empty() && same_key(side, defender.fields[column::side].text))) {
                continue;
            }
            const int target = *defence + static_cast<int>(std::clamp(bonus, -largest, largest));
            const WorkedAttack attack{&attacker, &defender, *strength, target,
                                      static_cast<int>(std::clamp<long long>(target - *strength, lowest, highest))};
            if (attack.ties()) {
                return attack;
            }
            chosen = chosen.attacker != nullptr ? chosen : attack;
        }
    }
    return chosen;
}

void add_party(const std::string& prefix, const Rows& rows, const Row* row, Fields& fields) {
    for (const std::string& name : rows.columns) {
        fields.set(prefix + name, row != nullptr ? row->fields[name] : Value{});
    }
}

void add_worked_example(const Odds& odds, const Value& terrain, const Loading& loading) {
    Game& game = loading.game;
    if (find_named(game.terrains, terrain.text) == nullptr) {
        loading.problems.error("unknown-terrain", terrain.place,
                               say("there is no terrain {0}", in_quotes(terrain.text)),
                               suggestion(terrain.text, names_in(game.terrains)));
    }
    const Rows* attackers = game.rows(odds.from, loading.problems);
    const Rows* defenders = odds.against ? game.rows(*odds.against, loading.problems) : attackers;
    if (attackers == nullptr || defenders == nullptr) {
        return;
    }
    const WorkedAttack attack =
        odds.mechanic == Mechanic::compare ? telling_attack(odds, *attackers, *defenders, game) : WorkedAttack{};
    const int total = attack.roll + attack.strength;
    std::string outcome = total > attack.target ? "higher" : "lower";
    outcome = attack.ties() ? "equal" : outcome;
    const std::string prefix = folded(odds.name) + ".";
    for (const auto& [name, text] : {std::pair<const char*, std::string>{"roll", std::to_string(attack.roll)},
                                     {"total", std::to_string(total)},
                                     {"target", std::to_string(attack.target)},
                                     {"outcome", outcome}}) {
        game.fields.set(prefix + name, value_of(attack.attacker != nullptr ? text : "", terrain.place));
    }
    add_party(prefix + "attacker.", *attackers, attack.attacker, game.fields);
    add_party(prefix + "defender.", *defenders, attack.defender, game.fields);
}

} // namespace

void add_worked_examples(const Loading& loading) {
    for (const Odds& odds : loading.game.odds) {
        if (odds.example && odds.complete) {
            add_worked_example(odds, *odds.example, loading);
        }
    }
}

} // namespace pb
