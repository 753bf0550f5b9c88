#include "commands/play_report.h"
#include "commands/report.h"

#include <nlohmann/json.hpp>
#include <ostream>

namespace pb {
namespace {

/// Later flags override earlier ones. A side that is not in this battle may be in another, so it goes into `met`
/// only if it is.
play::Trial trial_for(const play::Battle& battle, const Job& job, std::set<std::string>& met) {
    play::Trial trial{job.games, job.seed};
    for (const std::string& text : job.skills) {
        const play::SkillChoice choice = play::read_skill(text).value_or(play::SkillChoice{});
        for (const std::size_t side : play::both_sides) {
            if (choice.side.empty() || play::side_called(choice.side, battle) == side) {
                trial.skills[side] = choice.skill;
                met.insert(text);
            }
        }
    }
    return trial;
}

std::string record_text(const play::Record& record, const Console& console) {
    std::string text;
    int turn = 0;
    for (const play::Event& event : record.events) {
        if (event.turn != turn) {
            turn = event.turn;
            text += "  " + console.words(say("Turn {0}", turn)) + "\n";
        }
        text += "    " + event_in_words(event, record.end.battle(), console.messages) + "\n";
    }
    return text + "  " + ending_in_words(record, console.messages) + "\n";
}

std::string battle_answer(const play::Battle& battle, const play::Trial& trial, const Job& job,
                          const Console& console) {
    const PlayReport report{battle, trial, play::playtest(battle, trial)};
    if (job.json) {
        nlohmann::ordered_json answer = report_json(report);
        if (job.record) {
            answer["record"] = record_json(play::first_game(battle, trial), console.messages);
        }
        return answer.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
    }
    return title_of(battle) + "\n  " + joined(report_lines(report, console.messages), "\n  ") + "\n" +
           (job.record ? record_text(play::first_game(battle, trial), console) : "");
}

} // namespace

int unplaced_units(const play::Battle& battle, std::size_t side) {
    std::map<std::string, std::map<std::size_t, int>> placed; // by component and row
    for (const play::Unit& unit : battle.units) {
        ++placed[unit.place->component][unit.place->row];
    }
    int unplaced = 0;
    for (auto& [name, on_board] : placed) {
        const Component& army = *battle.game->component(name);
        // Outside the kit, it is only a stock of symbols for the maps of all scenarios.
        for (std::size_t n = 0; army.in_kit && n < army.rows()->items.size(); ++n) {
            const Row& row = army.rows()->items[n];
            const bool is_unit = on_board[n] > 0 || !row.fields[column::move].blank(); // a marker may have a side too
            if (is_unit && play::side_called(row.fields[column::side].text, battle) == side) {
                unplaced += std::max(0, row.count - on_board[n]);
            }
        }
    }
    return unplaced;
}

int playtest(const Job& job, const Console& console) {
    Strings all;
    std::set<std::string> all_met;
    std::set<std::string> all_sides;
    std::vector<Problem> problems = for_each_game(job, [&](const Game& game, Problems& found) -> Sequel {
        Strings answers;
        std::set<std::string> met;
        std::set<std::string> sides;
        for (const play::Battle& battle :
             found.has(Severity::error) ? std::vector<play::Battle>{} : play::battles_of(game, found)) {
            answers.push_back(battle_answer(battle, trial_for(battle, job, met), job, console));
            sides.insert({battle.armies[0].id, battle.armies[1].id});
        }
        const bool skipped = answers.empty() && !found.has(Severity::error);
        if (!answers.empty() && !found.has(Severity::error)) { // a mistyped setting would seem to have been tried
            std::ranges::for_each(game.unused, [&](const Problem& unused) { found.add(unused); });
        }
        return [&, answers, met, sides, skipped, name = game.name] {
            all.insert(all.end(), answers.begin(), answers.end());
            all_met.insert(met.begin(), met.end());
            all_sides.insert(sides.begin(), sides.end());
            if (skipped) {
                const Message note =
                    say("{0}: skipped, for it has no [play] table with two sides set up on a map", name);
                console.err << console.words(note) << "\n";
            }
        };
    });
    for (const std::string& text : job.skills) {
        if (!all.empty() && !all_met.contains(text)) {
            const std::string side = play::read_skill(text).value_or(play::SkillChoice{}).side;
            problems.push_back({Severity::error,
                                "usage",
                                {},
                                say("no unit belongs to the side {0}", in_quotes(side)),
                                suggestion(side, {all_sides.begin(), all_sides.end()})});
            all.clear(); // since they are not the games that were asked for
        }
    }
    print_problems(problems, job, console);
    console.out << (job.json ? "{\"battles\": [\n" + joined(all, ",\n") + "\n]}\n" : joined(all, "\n"));
    return exit_status(problems);
}

} // namespace pb
