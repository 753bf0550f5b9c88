#include "rules/odds.h"

#include "base/quantity.h"
#include "game/options.h"
#include "game/settings.h"

namespace pb {
namespace {

constexpr std::size_t most_rolls = 200'000;

/// Nothing if the first term is blank or a dash, as for a skill that a player lacks.
std::optional<int> sum_of(const Settings& settings, std::string_view key) {
    std::optional<int> sum;
    for (const Node& term : settings.values(key)) {
        const auto number = parse_number(term.text);
        const bool absent = trimmed(term.text).empty() || is_one_of(trimmed(term.text), "- – —");
        if (!absent && (!number || *number != std::floor(*number) || std::abs(*number) > 1e6)) {
            settings.problems().error("bad-value", term.place,
                                      in_quotes(term.text) + " is not a whole number, which the odds need",
                                      "write digits, a field in braces such as \"{attack}\", or a blank for no roll");
        }
        if (!sum && absent) {
            return std::nullopt;
        }
        sum = sum.value_or(0) + static_cast<int>(std::clamp(number.value_or(0), -1e6, 1e6));
    }
    return sum;
}

/// The terrains of the game's boards and tiles, or else all that have the trait.
std::vector<std::pair<std::string, int>> terrain_bonuses(const Settings& settings, const Game& game) {
    const std::string trait = settings.text("terrain");
    std::set<std::string> used;
    for (const Component& component : game.components) {
        if (const auto* board = std::get_if<Board>(&component.content)) {
            std::ranges::transform(board->cells, std::inserter(used, used.end()), &BoardCell::terrain);
        } else if (component.kind == "tiles") {
            std::ranges::transform(component.rows()->items, std::inserter(used, used.end()),
                                   [](const Row& row) { return row.fields["terrain"].text; });
        }
    }
    std::vector<std::pair<std::string, int>> bonuses;
    bool known = trait.empty();
    for (const Node& terrain : game.tree["terrain"].items) {
        known = known || terrain.find(trait) != nullptr;
        const bool present =
            used.empty() ? terrain.find(trait) != nullptr || terrain.key == "clear" : used.contains(terrain.key);
        if (!trait.empty() && present && terrain["impassable"].text != "true") {
            bonuses.emplace_back(
                terrain.key, static_cast<int>(std::clamp(parse_number(terrain[trait].text).value_or(0), -1e6, 1e6)));
        }
    }
    if (!known) {
        settings.problems().error("unknown-field", settings.place("terrain"),
                                  "no terrain has the trait " + in_quotes(trait), "add it under a [terrain.NAME]");
    }
    return bonuses.empty() ? decltype(bonuses){{"", 0}} : bonuses;
}

Party party_of(const Row& row, const Game& game) { return {game.unit_name(row.fields), row.fields["side"].text, &row}; }

std::vector<Roll> attacks_of(const Settings& settings, const Rows& attackers, const Game& game) {
    Problems& problems = settings.problems();
    const Rows once{{Row{}}, {}, {}};
    const Rows* cases = settings.has("cases") ? game.rows(settings.raw("cases"), problems) : &once;
    const std::string mechanic = settings.choice("mechanic");
    const Scope outer = game.scope();
    std::vector<Roll> attacks;
    for (const Row& row : attackers.items) {
        const Scope own = outer.with(row.fields);
        for (std::size_t n = 0; cases != nullptr && n < cases->items.size() && attacks.size() < most_rolls &&
                                matches(settings.raw("where"), own, problems);
             ++n) {
            const Scope scope = own.with(cases->items[n].fields);
            const Settings filled(settings.table(), options::odds(), problems, &scope);
            const auto strength = sum_of(filled, "strength");
            const Dice dice{mechanic == "window"  ? Mechanic::window
                            : mechanic == "under" ? Mechanic::under
                                                  : Mechanic::compare,
                            filled.count("dice"), filled.count("sides"), strength.value_or(0)};
            if (!dice.countable()) {
                problems.error("limit", filled.value(dice.sides < 2 || dice.sides > 100 ? "sides" : "dice").place,
                               "the odds of these dice cannot be worked out",
                               "a die has 2 to 100 sides, and a roll up to 49 D6 or 29 D20");
            } else if (strength) {
                const std::string label =
                    settings.has("case") ? filled.text("case") : name_of_row(cases->items[n].fields);
                attacks.push_back({settings.table().key, party_of(row, game), {}, "", label, dice});
                attacks.back().attacker.name =
                    settings.has("name") ? filled.text("name") : attacks.back().attacker.name;
            }
        }
    }
    return attacks;
}

} // namespace

std::vector<Roll> rolls_of(const Node& table, const Game& game, Problems& problems) {
    const Settings settings(table, options::odds(), problems);
    settings.check();
    const bool complete = settings.require("mechanic", "\"compare\"") && settings.require("from", "\"units\"") &&
                          settings.require("strength", "\"{attack}\"") &&
                          (settings.choice("mechanic") == "under" || settings.require("target", "\"{defence}\""));
    const Rows* attackers = complete ? game.rows(settings.raw("from"), problems) : nullptr;
    std::vector<Roll> attacks = attackers != nullptr ? attacks_of(settings, *attackers, game) : std::vector<Roll>{};
    const Rows* defenders = settings.has("against") ? game.rows(settings.raw("against"), problems) : attackers;
    if (attacks.empty() || defenders == nullptr || settings.choice("mechanic") == "under") {
        return attacks;
    }
    const auto bonuses = terrain_bonuses(settings, game);
    if (attacks.size() * defenders->items.size() * bonuses.size() > most_rolls) {
        problems.error("limit", table.key_place, "these odds pass the limit of 200,000 rolls",
                       "narrow them with where");
        return {};
    }
    const Scope outer = game.scope();
    std::vector<std::pair<Party, std::optional<int>>> targets;
    for (const Row& row : defenders->items) {
        const Scope scope = outer.with(row.fields);
        targets.emplace_back(party_of(row, game), sum_of({table, options::odds(), problems, &scope}, "target"));
    }
    std::vector<Roll> rolls;
    for (Roll roll : attacks) {
        for (const auto& [defender, target] : targets) {
            for (std::size_t n = 0; target && (defender.side.empty() || !same_key(defender.side, roll.attacker.side)) &&
                                    n < bonuses.size();
                 ++n) {
                roll.defender = defender;
                roll.terrain = bonuses[n].first;
                roll.dice.target = *target + bonuses[n].second;
                rolls.push_back(roll);
            }
        }
    }
    return rolls;
}

void check_odds(const Game& game, Problems& problems) {
    std::map<const Row*, bool> harms;
    std::map<const Row*, bool> is_harmed;
    for (const Node& table : game.tree["odds"].items) {
        for (const Roll& roll : rolls_of(table, game, problems)) {
            if (roll.defender.row != nullptr && !(harms[roll.attacker.row] && is_harmed[roll.defender.row])) {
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
                             in_quotes(game.unit_name(row->fields)) + " can harm no enemy, on any terrain",
                             "raise its strength; punchboard odds shows every roll");
        }
    }
    for (const auto& [row, can] : is_harmed) {
        if (!can) {
            problems.warning("invulnerable-unit", row->fields.place,
                             "no enemy can harm " + in_quotes(game.unit_name(row->fields)) + ", on any terrain",
                             "lower its defence; punchboard odds shows every roll");
        }
    }
}

} // namespace pb
