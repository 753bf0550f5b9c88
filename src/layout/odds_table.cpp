#include "layout/data_tables.h"
#include "rules/odds.h"

#include <set>

namespace pb {

namespace {

std::string percent(double share, const Game& game) {
    if (share == 0) {
        return "–";
    }
    const long whole = std::lround(share * 100);
    const std::string sign = whole == 0 ? "<" : whole == 100 && share < 1 ? ">" : "";
    const long shown = sign.empty() ? whole : std::clamp(whole, 1L, 99L);
    return sign + game.word("percent", {{"n", std::to_string(shown)}});
}

/// The chance of a tie, or the hits to expect.
std::string second_figure(const Dice& dice, const Game& game) {
    const Outcomes outcomes = outcomes_of(dice);
    if (dice.mechanic == Mechanic::compare && outcomes[1].second.ways > 0) {
        return "\u00A0(" + percent(outcomes[1].second.share(), game) + ")";
    }
    if (dice.mechanic != Mechanic::window || chance_of_effect(dice) <= 0) {
        return "";
    }
    double hits = 0;
    for (std::size_t n = 0; n < outcomes.size(); ++n) {
        hits += static_cast<double>(n) * outcomes[n].second.share();
    }
    return "\n(" + game.number_text(hits) + ")";
}

TableCell odds_cell(const Dice& dice, Colour colour, const Game& game) {
    constexpr Colour amber = Colour::hex(0xf0b429); // a tint of near-black would be only grey
    const double chance = chance_of_effect(dice);
    const Colour tint = mix(white, mix(colour, amber, luminance(colour) < 0.05 ? 0.6 : 0), chance * 0.45);
    return {{{percent(chance, game), true}, {second_figure(dice, game)}},
            game.print.ink != Ink::mono ? std::optional(tint) : std::nullopt};
}

/// One row of the table.
struct Attacker {
    std::string title;
    std::vector<const Roll*> rolls;
};

std::vector<Attacker> attackers_in(const std::vector<Roll>& rolls) {
    std::vector<Attacker> attackers;
    for (const Roll& roll : rolls) {
        std::string title = roll.attacker.name;
        if (roll.dice.mechanic != Mechanic::under) {
            title +=
                (roll.label.empty() ? "" : ", " + roll.label) + "\u00A0(" + std::to_string(roll.dice.strength) + ")";
        }
        const auto known = std::ranges::find_if(attackers, [&](const Attacker& one) {
            return one.title == title && one.rolls.front()->dice.count == roll.dice.count;
        });
        (known != attackers.end() ? *known : attackers.emplace_back(Attacker{title, {}})).rolls.push_back(&roll);
    }
    return attackers;
}

void add_case_columns(const std::vector<Roll>& rolls, const std::vector<Attacker>& attackers, Colour colour,
                      const Game& game, TextTable& table) {
    std::set<std::string> seen;
    for (const Roll& first : rolls) {
        if (!seen.insert(first.label).second) {
            continue;
        }
        table.columns.push_back({{{first.label}}, Align::centre});
        for (std::size_t n = 0; n < attackers.size(); ++n) {
            const auto roll = std::ranges::find(attackers[n].rolls, first.label, &Roll::label);
            table.rows[n].push_back(roll == attackers[n].rolls.end() ? TableCell{{{"–"}}}
                                                                     : odds_cell((*roll)->dice, colour, game));
        }
    }
}

void add_target_columns(const std::vector<Roll>& rolls, const std::vector<Attacker>& attackers, Colour colour,
                        const Game& game, TextTable& table) {
    constexpr std::size_t most_on_one_line = 4;
    std::set<int> targets;
    for (const Roll& roll : rolls) {
        targets.insert(roll.dice.target);
    }
    const std::string against = game.word("odds_against") + (targets.size() > most_on_one_line ? "\n" : " ");
    for (const int target : targets) {
        table.columns.push_back({{{against + std::to_string(target)}}, Align::centre});
        for (std::size_t n = 0; n < attackers.size(); ++n) {
            Dice dice = attackers[n].rolls.front()->dice;
            dice.target = target;
            table.rows[n].push_back(odds_cell(dice, colour, game));
        }
    }
}

/// As the players read it: a row for each roll, and a column for each ratio.
TextTable results_table(const ResultsTable& results, const Place& place, const Game& game) {
    TextTable table{{{{{game.word("odds_ratio")}}, Align::centre}}, {}, place};
    for (const ResultsTable::Column& column : results.columns) {
        table.columns.push_back({{{column.heading}}, Align::centre});
    }
    for (const ResultsTable::Line& row : results.rows) {
        std::vector<TableCell>& cells = table.rows.emplace_back(1, TableCell{{{row.heading, true}}});
        for (const std::size_t index : row.results) {
            const ResultsTable::Result& result = results.results[index];
            constexpr double tint = 0.38;
            const bool tinted = result.colour && game.print.ink == Ink::full;
            cells.push_back(
                {{{result.name, true}}, tinted ? std::optional(mix(white, *result.colour, tint)) : std::nullopt});
        }
    }
    return table;
}

/// A row for each number of matching cards that a hand can hold.
TextTable hand_table(const Dice& hand, const Place& place, const Game& game) {
    TextTable table{{}, {}, place};
    for (const char* word : {"odds_draw", "odds_exactly", "odds_or_more"}) {
        table.columns.push_back({{{game.word(word)}}, Align::centre});
    }
    const Outcomes outcomes = outcomes_of(hand);
    Chance or_more{outcomes.front().second.of, outcomes.front().second.of};
    for (const auto& [count, chance] : outcomes) {
        if (chance.ways > 0) {
            table.rows.push_back(
                {{{{count, true}}}, {{{percent(chance.share(), game)}}}, {{{percent(or_more.share(), game)}}}});
        }
        or_more.ways -= chance.ways;
    }
    return table;
}

} // namespace

TextTable make_up_table(const std::vector<Portion>& portions, const Value& column, const Game& game) {
    TextTable table{{{{{capitalised(replaced(column.text, "_", " "))}}},
                     {{{game.word("make_up_count")}}, Align::centre},
                     {{{game.word("make_up_share")}}, Align::centre}},
                    {},
                    column.place};
    double total = 0;
    for (const Portion& portion : portions) {
        total += portion.count;
    }
    for (const Portion& portion : portions) {
        table.rows.push_back({{{{portion.value.empty() ? "–" : portion.value, true}}},
                              {{{std::to_string(portion.count)}}},
                              {{{percent(portion.count / total, game)}}}});
    }
    return table;
}

TextTable odds_table(const Value& name, Colour colour, const Workshop& workshop) {
    const Game& game = workshop.game();
    const Odds* odds = find_named(game.odds, name.text);
    if (odds == nullptr) {
        workshop.problems().error("unknown-odds", name.place, say("there is no [odds.{0}]", name.text),
                                  suggestion(name.text, names_in(game.odds)));
        return {};
    }
    if (odds->mechanic == Mechanic::ratio) {
        return has_results(*odds) ? results_table(odds->table, name.place, game) : TextTable{};
    }
    const std::vector<Roll> rolls = rolls_of(*odds, game, workshop.problems());
    if (rolls.empty()) {
        return {};
    }
    if (odds->mechanic == Mechanic::draw) {
        return hand_table(rolls.front().dice, name.place, game);
    }
    const std::vector<Attacker> attackers = attackers_in(rolls);
    TextTable table{{{{{game.word("odds_" + name_of(odds->mechanic))}}}}, {}, name.place};
    for (const Attacker& attacker : attackers) {
        table.rows.emplace_back(1, TableCell{{{attacker.title}}});
    }
    (odds->mechanic == Mechanic::under ? add_case_columns : add_target_columns)(rolls, attackers, colour, game, table);
    return table;
}

} // namespace pb
