#include "play/weapons.h"

#include "base/limits.h"
#include "base/quantity.h"

namespace pb::play {
namespace {

Prospect prospect_of(Mechanic mechanic, const Outcomes& outcomes, int steps_left) {
    if (mechanic != Mechanic::window) {
        const double hit = outcomes[0].second.share();
        return {hit, steps_left == 1 ? hit : 0, mechanic == Mechanic::compare ? outcomes[1].second.share() : 0};
    }
    Prospect prospect;
    int hits = 0;
    for (const auto& [name, chance] : outcomes) {
        prospect.steps += chance.share() * std::min(hits, steps_left);
        prospect.destroys += hits++ >= steps_left ? chance.share() : 0;
    }
    return prospect;
}

/// Null, and reported, unless one unit can roll them against another.
const Odds* odds_of(const AttackRule& rule, const Game& game, Problems& problems) {
    const Value* name = rule.odds.get(problems);
    const Odds* odds = name != nullptr ? find_named(game.odds, name->text) : nullptr;
    if (name != nullptr && odds == nullptr) {
        problems.error("unknown-odds", name->place, say("there are no odds named {0}", in_quotes(name->text)),
                       suggestion(name->text, names_in(game.odds)));
    } else if (odds != nullptr && (odds->mechanic == Mechanic::ratio || odds->mechanic == Mechanic::draw)) {
        problems.error("bad-value", name->place,
                       say("the computer cannot play the mechanic {0}", in_quotes(name_of(odds->mechanic))),
                       say("it plays compare, window and under"));
        return nullptr;
    }
    return odds != nullptr && odds->complete ? odds : nullptr;
}

class Armoury {
public:
    Armoury(const std::vector<Unit>& units, const PlayRules& rules, const Game& game, Problems& problems)
        : units_(&units), rules_(&rules), game_(&game), problems_(&problems) {
        std::ranges::for_each(units, [&](const Unit& unit) { most_steps_ = std::max(most_steps_, unit.steps); });
    }

    [[nodiscard]] Resistance resistance_to(const AttackRule& rule, const Odds& odds,
                                           const std::vector<Hex>& hexes) const {
        Resistance resistance;
        for (const Unit& unit : *units_) {
            auto& by_steps = resistance.of_unit.emplace_back();
            for (int steps = 1; steps <= unit.steps; ++steps) {
                const Fields fields = weakened(unit, steps);
                by_steps.push_back(odds.mechanic == Mechanic::under ? 0 : sum_of(odds.target, scope().with(fields)));
            }
        }
        for (const Hex& hex : hexes) {
            const bool open = rule.onto.blank() || hex.has(rule.onto);
            resistance.of_cell.push_back(open ? std::optional(hex.amount_of(odds.trait)) : std::nullopt);
        }
        return resistance;
    }

    /// Its range is 0 if the unit lacks it.
    Weapon weapon_of(const Unit& unit, const AttackRule& rule, const Odds& odds) {
        const Scope own = scope().with(unit.place->fields);
        if (!rule.where.matches(own)) {
            return {};
        }
        Weapon weapon{rule.range(own), rule.run_up(own), rule.downhill, nullptr};
        if (weapon.range > limits::battle_range) {
            problems_->error("limit", unit.place->fields.place,
                             say("the computer plays ranges of up to {0} cells", limits::battle_range),
                             say("make the battle smaller"));
            return {};
        }
        for (int steps = 1; steps <= unit.steps; ++steps) {
            weapon.throws.push_back(throws_by_distance(weakened(unit, steps), weapon.range, rule, odds));
        }
        return weapon;
    }

private:
    using Throws = std::vector<std::shared_ptr<const Throw>>;

    [[nodiscard]] Scope scope() const { return game_->scope(*problems_); }

    [[nodiscard]] Fields weakened(const Unit& unit, int steps) const {
        Fields fields = unit.place->fields;
        if (!rules_->steps.blank()) {
            fields.set(rules_->steps.text, whole_number(static_cast<std::size_t>(steps)));
        }
        return fields;
    }

    std::shared_ptr<const Throw> throw_in(const Scope& circumstance, const Odds& odds) {
        const std::optional<int> strength = sum_of(odds.strength, circumstance);
        const Dice dice{odds.mechanic, odds.dice(circumstance), odds.sides(circumstance), strength.value_or(0)};
        if (!dice.countable()) {
            problems_->error("limit", odds.place, say("the odds of these dice cannot be worked out"),
                             say("a die has 2 to 100 sides, and a roll up to 49 D6 or 29 D20"));
        }
        if (!strength || !dice.countable()) {
            return nullptr;
        }
        auto& known = throws_[{dice.mechanic, dice.count, dice.sides, dice.strength}];
        return known = known ? known : std::make_shared<const Throw>(dice, most_steps_);
    }

    /// A unit whose range passes the end of the cases goes on with the last dice that they gave it.
    Throws throws_by_distance(const Fields& unit, int range, const AttackRule& rule, const Odds& odds) {
        const Scope own = scope().with(unit);
        Throws throws(static_cast<std::size_t>(range));
        const Rows* cases = odds.cases && !rule.by_distance.blank() ? game_->rows(*odds.cases, *problems_) : nullptr;
        if (cases == nullptr) {
            std::ranges::fill(throws, range > 0 ? throw_in(own, odds) : nullptr);
            return throws;
        }
        if (!cases->has_column(rule.by_distance.text)) {
            problems_->error("unknown-field", rule.by_distance.place,
                             say("there is no field {0}", in_quotes(rule.by_distance.text)),
                             suggestion(rule.by_distance.text, cases->columns));
        }
        int farthest = 0;
        for (const Row& row : cases->items) {
            const int distance = as_count(row.fields[rule.by_distance.text].number).value_or(0);
            farthest = std::max(farthest, distance);
            if (distance >= 1 && distance <= range) {
                throws[static_cast<std::size_t>(distance) - 1] = throw_in(own.with(row.fields), odds);
            }
        }
        const auto last = std::find_if(throws.rbegin(), throws.rend(), [](const auto& one) { return one != nullptr; });
        if (range > farthest && last != throws.rend()) {
            std::fill(throws.rbegin(), last, *last);
        }
        return throws;
    }

    const std::vector<Unit>* units_;
    const PlayRules* rules_;
    const Game* game_;
    Problems* problems_;
    int most_steps_ = 1;
    std::map<std::tuple<Mechanic, int, int, int>, std::shared_ptr<const Throw>> throws_;
};

} // namespace

Throw::Throw(const Dice& dice, int most_steps) : dice_(dice), most_steps_(most_steps) {
    if (dice.mechanic == Mechanic::compare) {
        lowest_ = dice.strength + dice.count - 1;
        highest_ = dice.strength + dice.count * dice.sides + 1;
    } else if (dice.mechanic == Mechanic::window) {
        highest_ = dice.sides;
    }
    Dice aimed = dice;
    for (aimed.target = lowest_; aimed.target <= highest_; ++aimed.target) {
        const Outcomes outcomes = outcomes_of(aimed);
        for (int steps = 1; steps <= most_steps; ++steps) {
            prospects_.push_back(prospect_of(dice.mechanic, outcomes, steps));
        }
    }
}

void arm_units(std::vector<Unit>& units, const std::vector<Hex>& hexes, const PlayRules& rules, const Game& game,
               Problems& problems) {
    Armoury armoury(units, rules, game, problems);
    for (const AttackRule& rule : rules.attacks) {
        const Odds* odds = odds_of(rule, game, problems);
        if (odds == nullptr) {
            continue;
        }
        check_trait(odds->trait, game, problems);
        check_trait(rule.onto, game, problems);
        const auto resistance = std::make_shared<const Resistance>(armoury.resistance_to(rule, *odds, hexes));
        for (Unit& unit : units) {
            if (Weapon weapon = armoury.weapon_of(unit, rule, *odds); weapon.range > 0) {
                weapon.resistance = resistance;
                unit.range = std::max(unit.range, weapon.range);
                unit.weapons.push_back(std::move(weapon));
            }
        }
    }
}

} // namespace pb::play
