#include "commands/json.h"
#include "commands/report.h"

namespace pb {
namespace {

std::string party_text(const Party& party, const Game& game) {
    return party.side.empty() ? party.name : party.name + " (" + game.side_name(party.side) + ")";
}

Message parties_of(const Roll& roll, const Game& game, const Catalogue& messages) {
    const std::string attacker = party_text(roll.attacker, game) + (roll.label.empty() ? "" : ", " + roll.label);
    if (roll.defender.row == nullptr) {
        return say("{0}", attacker);
    }
    const std::string defender = party_text(roll.defender, game);
    // A terrain's id is English.
    const std::string& terrain = messages.language == "en" ? roll.terrain : game.terrain(roll.terrain).title;
    return roll.terrain.empty() ? say("{0} against {1}", attacker, defender)
                                : say("{0} against {1} in {2}", attacker, defender, terrain);
}

/// `index` is its place among those of outcomes_of.
Message outcome_told(Mechanic mechanic, std::size_t index, const std::string& chance) {
    if (mechanic == Mechanic::window) {
        return say_count(index, "{n} hit {0}", "{n} hits {0}", chance);
    }
    if (mechanic == Mechanic::under) {
        return index == 0 ? say("success {0}", chance) : say("failure {0}", chance);
    }
    return std::array{say("higher {0}", chance), say("equal {0}", chance), say("lower {0}", chance)}.at(index);
}

/// Those that can come up.
std::string results_text(const Outcomes& outcomes) {
    Strings parts;
    for (const auto& [name, chance] : outcomes) {
        if (chance.ways > 0) {
            parts.push_back(name + " " + chance.text());
        }
    }
    return joined(parts, ", ");
}

std::string columns_text(const ResultsTable& table) {
    std::string text;
    for (std::size_t n = 0; n < table.columns.size(); ++n) {
        text += "  " + table.columns[n].heading + "  " + results_text(outcomes_in(table, n)) + "\n";
    }
    return text;
}

std::string ratio_text(const Roll& roll, const Game& game, const Console& console) {
    const Dice& dice = roll.dice;
    const Message column = say("{0} to {1}, shifted by {2}, is column {3}", dice.strength, dice.target, dice.shift,
                               dice.table->columns[column_of(dice)].heading);
    return "  " + console.words(parties_of(roll, game, console.messages)) + ": " + console.words(column) + ": " +
           results_text(outcomes_of(dice)) + "\n";
}

std::string hand_text(const Dice& hand, const Console& console) {
    std::string text =
        "  " +
        console.words(say("a hand of {0} from {1} cards, of which {2} match", hand.count, hand.sides, hand.strength)) +
        "\n";
    const Outcomes outcomes = outcomes_of(hand);
    Chance or_more{outcomes.front().second.of, outcomes.front().second.of};
    for (const auto& [count, chance] : outcomes) {
        if (chance.ways > 0) {
            text += "    " +
                    console.words(say("{0}: {1} ({2}%); so many or more: {3}%", count, chance.text(),
                                      short_number(chance.share() * 100), short_number(or_more.share() * 100))) +
                    "\n";
        }
        or_more.ways -= chance.ways;
    }
    return text;
}

std::string roll_text(const Roll& roll, const Game& game, const Console& console) {
    const Dice& dice = roll.dice;
    if (dice.mechanic == Mechanic::draw) {
        return hand_text(dice, console);
    }
    if (dice.mechanic == Mechanic::ratio) {
        return ratio_text(roll, game, console);
    }
    const Message thrown =
        dice.mechanic == Mechanic::under
            ? say("{0}D{1}, strength {2}", dice.count, dice.sides, dice.strength)
            : say("{0}D{1}, strength {2}, target {3}", dice.count, dice.sides, dice.strength, dice.target);
    Strings outcomes;
    for (const auto& [name, chance] : outcomes_of(dice)) {
        const std::string fraction = chance.ways == 0 ? "0" : chance.text();
        outcomes.push_back(console.words(outcome_told(dice.mechanic, outcomes.size(), fraction)));
    }
    return "  " +
           joined(
               {console.words(parties_of(roll, game, console.messages)), console.words(thrown), joined(outcomes, ", ")},
               ": ") +
           "\n";
}

} // namespace

int odds(const Job& job, const Console& console) {
    if (!job.by_column.empty()) {
        return tell_make_up(job, console);
    }
    Strings all;
    Strings all_tables;
    const std::vector<Problem> problems = for_each_game(job, [&](const Game& game, Problems& found) -> Sequel {
        Strings lines;
        Strings tables;
        if (!job.json && game.odds.empty()) {
            lines.push_back(console.words(say("{0}: no [odds.NAME] says how its dice work", game.name)) + "\n");
        }
        for (const Odds& table : game.odds) {
            const std::vector<Roll> rolls = rolls_of(table, game, found);
            if (!job.json) {
                lines.push_back(game.name + ": " + (table.title.empty() ? table.name : table.title) + "\n");
            }
            if (has_results(table) && job.json) {
                tables.push_back(results_json(game, table));
            } else if (has_results(table)) {
                lines.push_back(columns_text(table.table));
            }
            std::set<std::string> seen; // rows that differ only in what the dice ignore
            for (const Roll& roll : rolls) {
                if (std::string line = job.json ? odds_json(game, roll) : roll_text(roll, game, console);
                    seen.insert(line).second) {
                    lines.push_back(std::move(line));
                }
            }
        }
        return [&all, &all_tables, lines, tables] {
            all.insert(all.end(), lines.begin(), lines.end());
            all_tables.insert(all_tables.end(), tables.begin(), tables.end());
        };
    });
    print_problems(problems, job, console);
    const std::string tables = all_tables.empty() ? "" : ", \"tables\": [\n" + joined(all_tables, ",\n") + "\n]";
    console.out << (job.json ? "{\"rows\": [\n" + joined(all, ",\n") + "\n]" + tables + "}\n" : joined(all, ""));
    return exit_status(problems);
}

} // namespace pb
