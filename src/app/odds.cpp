#include "app/json.h"
#include "app/report.h"

namespace pb {
namespace {

std::string party_text(const Party& party, const Game& game) {
    return party.side.empty() ? party.name : party.name + " (" + game.side_name(party.side) + ")";
}

std::string roll_text(const Roll& roll, const Game& game) {
    const Dice& dice = roll.dice;
    std::string text = "  " + party_text(roll.attacker, game) + (roll.label.empty() ? "" : ", " + roll.label);
    if (roll.defender.row != nullptr) {
        text += " against " + party_text(roll.defender, game) + (roll.terrain.empty() ? "" : " in " + roll.terrain);
    }
    text += ": " + std::to_string(dice.count) + "D" + std::to_string(dice.sides) + ", strength " +
            std::to_string(dice.strength) +
            (dice.mechanic == Mechanic::under ? "" : ", target " + std::to_string(dice.target)) + ": ";
    Strings outcomes;
    for (const auto& [name, chance] : outcomes_of(dice)) {
        outcomes.push_back(name +
                           (dice.mechanic != Mechanic::window ? " "
                            : name == "1"                     ? " hit "
                                                              : " hits ") +
                           (chance.ways == 0 ? "0" : chance.text()));
    }
    return text + joined(outcomes, ", ") + "\n";
}

} // namespace

int odds(const Job& job, const Console& console) {
    Strings all;
    const std::vector<Problem> problems = for_each_game(job, [&](const Game& game, Problems& found) -> Sequel {
        Strings lines;
        if (!job.json && game.tree["odds"].items.empty()) {
            lines.push_back(game.name + ": no [odds.NAME] says how its dice work\n");
        }
        for (const Node& table : game.tree["odds"].items) {
            const std::vector<Roll> rolls = rolls_of(table, game, found);
            if (!job.json) {
                lines.push_back(game.name + ": " + (table["title"].text.empty() ? table.key : table["title"].text) +
                                "\n");
            }
            std::set<std::string> seen; // rows that differ only in what the dice ignore
            for (const Roll& roll : rolls) {
                if (std::string line = job.json ? odds_json(game, roll) : roll_text(roll, game);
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
