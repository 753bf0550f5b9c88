#include "rules/odds.h"

#include "model/selection.h"
#include "rules/battlefield.h"

namespace pb {

namespace {

constexpr std::size_t most_rolls = 200'000;

struct Bonus {
    std::string terrain;
    int amount = 0;
};

std::vector<Bonus> terrain_bonuses(const Value& trait, const Game& game, Problems& problems) {
    constexpr double largest = 1e6;
    if (trait.text.empty()) {
        return {Bonus{}};
    }
    if (std::ranges::none_of(game.terrains,
                             [&](const Terrain& one) { return one.traits.find(trait.text) != nullptr; })) {
        problems.error("unknown-field", trait.place, say("no terrain has the trait {0}", in_quotes(trait.text)),
                       say("add it under a [terrain.NAME]"));
    }
    std::vector<Bonus> bonuses;
    for (const Terrain* terrain : terrains_to_stand_in(game, trait.text)) {
        const Value& written = terrain->traits[trait.text];
        if (!written.number && !written.blank() && !is_one_of(written.text, "- – — −")) {
            problems.warning("bad-value", written.place,
                             say("{0} is not a number, so it cannot be added", in_quotes(written.text)),
                             say("write a number such as 1 or -1"));
        }
        const double amount = written.number.value_or(0);
        bonuses.push_back({terrain->name, static_cast<int>(std::clamp(amount, -largest, largest))});
    }
    bonuses.resize(std::max<std::size_t>(1, bonuses.size()));
    return bonuses;
}

Party party_of(const Row& row, const Game& game) {
    return {game.unit_name(row.fields), row.fields[column::side].text, &row};
}

/// Nothing if the attacker has no roll in this case.
std::optional<Roll> attack_of(const Odds& odds, const Row& attacker, const Fields& circumstance, const Game& game,
                              Problems& problems) {
    const Scope own = game.scope(problems).with(attacker.fields);
    const Scope scope = own.with(circumstance);
    const auto strength = sum_of(odds.strength, scope);
    Dice dice{odds.mechanic, odds.dice(scope), odds.sides(scope), strength.value_or(0)};
    const bool by_ratio = odds.mechanic == Mechanic::ratio;
    if (by_ratio) {
        dice = {odds.mechanic, odds.table.dice, odds.table.sides, dice.strength, 0, 0, &odds.table};
        for (const auto& term : odds.shift) {
            dice.shift += term(scope).value_or(0);
        }
    }
    if (!dice.countable()) {
        const bool one_is_countable = Dice{dice.mechanic, 1, dice.sides}.countable();
        problems.error("limit", (one_is_countable ? odds.dice : odds.sides).place,
                       say("the odds of these dice cannot be worked out"),
                       say("a die has 2 to 100 sides, and a roll up to 49 D6 or 29 D20"));
        return std::nullopt;
    }
    if (!strength || (by_ratio && *strength <= 0)) {
        return std::nullopt;
    }
    Roll roll{odds.name,
              party_of(attacker, game),
              {},
              "",
              odds.case_name.given ? odds.case_name(scope).text : name_of_row(circumstance),
              dice};
    if (odds.attacker_name.given) {
        roll.attacker.name = odds.attacker_name(scope).text;
    }
    return roll;
}

std::vector<Roll> attacks_of(const Odds& odds, const Rows& attackers, const Game& game, Problems& problems) {
    const Rows once{{Row{}}, {}, {}};
    const Rows* cases = odds.cases ? game.rows(*odds.cases, problems) : &once;
    std::vector<Roll> attacks;
    for (const Row& row : attackers.items) {
        if (cases == nullptr || !odds.where.matches(game.scope(problems).with(row.fields))) {
            continue;
        }
        for (std::size_t n = 0; n < cases->items.size() && attacks.size() < most_rolls; ++n) {
            if (auto attack = attack_of(odds, row, cases->items[n].fields, game, problems)) {
                attacks.push_back(std::move(*attack));
            }
        }
    }
    return attacks;
}

std::vector<Roll> draws_of(const Odds& odds, const Rows& deck, const Game& game, Problems& problems) {
    Dice hand{Mechanic::draw, odds.hand.value, deck.total()};
    for (const Row& row : deck.items) {
        hand.strength += odds.where.matches(game.scope(problems).with(row.fields)) ? row.count : 0;
    }
    if (hand.strength == 0 && hand.sides > 0) {
        report_no_piece(deck.owner, odds.where.place, problems);
    }
    if (hand.count < 1 || hand.count > hand.sides) {
        problems.error("bad-value", odds.hand.place,
                       say("a hand of {0} cannot be drawn from a deck of {1}", hand.count, hand.sides),
                       say("give a number from 1 to {0}", hand.sides));
        return {};
    }
    if (!hand.countable()) {
        problems.error("limit", odds.hand.place, say("there are too many such hands to count exactly"),
                       say("any hand from up to 130 cards can be counted, and up to 18 cards from 1,000"));
        return {};
    }
    return {{odds.name, {odds.from.text, ""}, {}, "", "", hand}};
}

} // namespace

std::vector<Roll> rolls_of(const Odds& odds, const Game& game, Problems& problems) {
    const Rows* attackers = odds.complete ? game.rows(odds.from, problems) : nullptr;
    if (attackers != nullptr && odds.mechanic == Mechanic::draw) {
        return draws_of(odds, *attackers, game, problems);
    }
    std::vector<Roll> attacks =
        attackers != nullptr ? attacks_of(odds, *attackers, game, problems) : std::vector<Roll>{};
    const Rows* defenders = odds.against ? game.rows(*odds.against, problems) : attackers;
    if (attacks.empty() || defenders == nullptr || odds.mechanic == Mechanic::under) {
        return attacks;
    }
    const std::vector<Bonus> bonuses = terrain_bonuses(odds.trait, game, problems);
    if (attacks.size() * defenders->items.size() * bonuses.size() > most_rolls) {
        problems.error("limit", odds.place, say("these odds pass the limit of 200,000 rolls"),
                       say("narrow them with where"));
        return {};
    }

    std::vector<std::pair<Party, int>> targets;
    for (const Row& row : defenders->items) {
        if (const auto target = sum_of(odds.target, game.scope(problems).with(row.fields))) {
            targets.emplace_back(party_of(row, game), *target);
        }
    }
    std::vector<Roll> rolls;
    for (Roll& roll : attacks) {
        for (const auto& [defender, target] : targets) {
            if (!defender.side.empty() && same_key(defender.side, roll.attacker.side)) {
                continue;
            }
            roll.defender = defender;
            roll.dice.target = target;
            for (const Bonus& bonus : bonuses) {
                Roll& there = rolls.emplace_back(roll);
                there.terrain = bonus.terrain;
                if (odds.mechanic == Mechanic::ratio) {
                    there.dice.shift -= bonus.amount;
                } else {
                    there.dice.target += bonus.amount;
                }
            }
        }
    }
    return rolls;
}

bool has_results(const Odds& odds) {
    return odds.complete && odds.mechanic == Mechanic::ratio &&
           Dice{odds.mechanic, odds.table.dice, odds.table.sides}.countable();
}

void check_odds(const Game& game, Problems& problems) {
    std::map<const Row*, bool> harms;
    std::map<const Row*, bool> is_harmed;
    for (const Odds& odds : game.odds) {
        for (const Roll& roll : rolls_of(odds, game, problems)) {
            if (roll.defender.row != nullptr && odds.mechanic != Mechanic::ratio &&
                !(harms[roll.attacker.row] && is_harmed[roll.defender.row])) {
                const bool effect = chance_of_effect(roll.dice) > 0;
                harms[roll.attacker.row] |= effect;
                is_harmed[roll.defender.row] |= effect;
            }
        }
    }
    if (problems.has(Severity::error)) { // the numbers may not be those that were meant
        return;
    }
    for (const auto& [row, can] : harms) {
        if (!can) {
            problems.warning("harmless-unit", row->fields.place,
                             say("{0} can harm no enemy, on any terrain", in_quotes(game.unit_name(row->fields))),
                             say("raise its strength; punchboard odds shows every roll"));
        }
    }
    for (const auto& [row, can] : is_harmed) {
        if (!can) {
            problems.warning("invulnerable-unit", row->fields.place,
                             say("no enemy can harm {0}, on any terrain", in_quotes(game.unit_name(row->fields))),
                             say("lower its defence; punchboard odds shows every roll"));
        }
    }
}

} // namespace pb
