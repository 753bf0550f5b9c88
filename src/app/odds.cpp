#include "app/json.h"
#include "app/report.h"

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

std::string roll_text(const Roll& roll, const Game& game, const Console& console) {
    const Dice& dice = roll.dice;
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
    Strings all;
    const std::vector<Problem> problems = for_each_game(job, [&](const Game& game, Problems& found) -> Sequel {
        Strings lines;
        if (!job.json && game.odds.empty()) {
            lines.push_back(console.words(say("{0}: no [odds.NAME] says how its dice work", game.name)) + "\n");
        }
        for (const Odds& table : game.odds) {
            const std::vector<Roll> rolls = rolls_of(table, game, found);
            if (!job.json) {
                lines.push_back(game.name + ": " + (table.title.empty() ? table.name : table.title) + "\n");
            }
            std::set<std::string> seen; // rows that differ only in what the dice ignore
            for (const Roll& roll : rolls) {
                if (std::string line = job.json ? odds_json(game, roll) : roll_text(roll, game, console);
                    seen.insert(line).second) {
                    lines.push_back(std::move(line));
                }
            }
        }
        return [&all, lines] { all.insert(all.end(), lines.begin(), lines.end()); };
    });
    print_problems(problems, job, console);
    console.out << (job.json ? "{\"rows\": [\n" + joined(all, ",\n") + "\n]}\n" : joined(all, ""));
    return exit_status(problems);
}

} // namespace pb
