// `build`, and `check`, which is a build that writes nothing.
#include "commands/json.h"
#include "commands/report.h"
#include "produce/choices.h"
#include "produce/game_files.h"
#include "produce/outputs.h"

#include <ostream>

namespace pb {
namespace {

/// `unclaimed` are the pieces of --only that no game knows.
std::vector<Problem> unknown_components(const std::map<std::size_t, std::string>& unclaimed,
                                        const Strings& components) {
    std::vector<Problem> problems;
    for (const auto& [position, choice] : unclaimed) {
        const std::string name = component_in(choice);
        problems.push_back({Severity::error,
                            "unknown-component",
                            {make_source("--only", choice)},
                            say("there is no component {0}", in_quotes(name)),
                            suggestion(name, components)});
    }
    return problems;
}

} // namespace

int build(const Job& job, const Console& console) {
    Job logged = job;
    logged.load.log = std::make_shared<FileLog>();
    Strings components;
    std::vector<Delivery> deliveries;
    std::map<std::size_t, std::string> unclaimed;
    for (const std::string& piece : job.only) {
        unclaimed.emplace(unclaimed.size(), piece);
    }
    const auto work = [&](const Game& game, Problems& found) -> Sequel {
        Job own = job;
        own.only = choices_in(job.only, game);
        return
            [&, only = own.only, names = names_in(game.components), delivery = build_game(game, own, found, console)] {
                std::erase_if(unclaimed, [&](const auto& piece) {
                    return std::ranges::any_of(names, [&](const std::string& name) {
                        return same_key(name, component_in(only[piece.first]));
                    });
                });
                components.insert(components.end(), names.begin(), names.end());
                if (delivery) {
                    deliveries.push_back(std::move(*delivery));
                }
            };
    };
    std::vector<Problem> problems = for_each_game(logged, work, true);
    // A game that did not load may have had the component, so then its absence is no news. It still stops the build.
    const std::vector<Problem> unknown = unknown_components(unclaimed, components);
    if (unknown.empty()) {
        std::ranges::move(deliver(deliveries, *logged.load.log, console), std::back_inserter(problems));
    } else if (exit_status(problems) == exit_done) {
        problems.insert(problems.end(), unknown.begin(), unknown.end());
    }
    print_problems(problems, job, console);
    return exit_status(problems);
}

int check(const Job& job, const Console& console) {
    const std::vector<Problem> problems = for_each_game(job, [&](const Game& game, Problems& found) -> Sequel {
        draw_for_problems(game, job, found);
        return [] {};
    });
    if (job.json) {
        console.out << problems_json(problems, console.messages) << "\n";
    } else {
        print_problems(problems, job, console);
    }
    return exit_status(problems);
}

} // namespace pb
