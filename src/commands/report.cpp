#include "commands/report.h"

#include "commands/alike.h"

#include <ostream>
#include <set>

namespace pb {
namespace {

/// The row that a problem is about, or else its component. Nowhere if it has neither.
Place place_of(const Subject& subject, const Game& game) {
    const Component* component = game.component(subject.component);
    const Rows* rows = component != nullptr ? component->rows() : game.table(subject.component);
    const bool of_row =
        !subject.label.empty() && rows != nullptr && subject.row > 0 && subject.row <= rows->items.size();
    return first_own({of_row ? rows->items[subject.row - 1].fields.place : Place{},
                      component != nullptr ? component->place : Place{}});
}

} // namespace

Problem in_own_file(Problem problem, const Game& game) {
    if (!is_stock(problem.place)) {
        return problem;
    }
    if (const Place cause = place_of(problem.subject, game); cause.file && !is_stock(cause)) {
        problem.place = cause;
        return problem;
    }
    if (!problem.subject.component.empty()) {
        problem.subject.label = say("the ready-made part {0}", in_quotes(problem.subject.component));
    } else if (problem.subject.label.empty()) {
        problem.subject.label = say("the ready-made file {0}", file_and_line(problem.place));
    }
    const auto included = game.included_at.find(problem.place.file.get());
    problem.place = first_own({included != game.included_at.end() ? included->second : game.place, game.place});
    return problem;
}

std::vector<Problem> for_each_game(const Job& job, const GameWork& use, bool own_folders) {
    Problems finding;
    std::vector<fs::path> files;
    std::set<fs::path> seen;
    for (const fs::path& path : job.paths) {
        for (const fs::path& file : find_games(path, finding)) {
            if (seen.insert(absolute_path(file)).second) {
                files.push_back(file);
            }
        }
    }
    std::vector<Problem> all = finding.sorted();
    std::set<std::string> reported; // a fault in a file that several games share is told once
    const auto folder_name = [](const fs::path& file) { return lower_case(name_of_game(file)); };
    run_in_order(files.size(), [&](std::size_t n) -> Sequel {
        Problems problems;
        Sequel sequel = [] {};
        std::optional<Game> game;
        report_failure({make_source(files[n], "")}, problems, [&] {
            game = load_game(files[n], job.load, problems);
            if (game && own_folders &&
                (is_one_of(game->name, ". ..") ||
                 *std::ranges::find(files, lower_case(game->name), folder_name) != files[n])) {
                problems.error("duplicate-name", game->place,
                               say("this game cannot have the output folder {0} to itself", in_quotes(game->name)),
                               say("rename its folder or file, or build it apart with -o"));
            }
            if (game) {
                sequel = use(*game, problems);
            }
        });
        std::vector<Problem> found = problems.sorted();
        for (Problem& problem : found) {
            problem = game ? in_own_file(problem, *game) : problem;
        }
        return [&, sequel, found = std::move(found)] {
            sequel();
            for (Problem problem : found) {
                problem.severity =
                    job.strict && problem.severity == Severity::warning ? Severity::error : problem.severity;
                if (reported.insert(describe(problem, {})).second) {
                    all.push_back(std::move(problem));
                }
            }
        };
    });
    return all;
}

void print_problems(const std::vector<Problem>& problems, const Job& job, const Console& console) {
    for (const AlikeProblems& alike : group_alike(problems)) {
        if (alike.first->severity != Severity::note) {
            console.err << describe(alike, console.messages);
        } else if (!job.json) {
            console.out << describe(alike, console.messages);
        }
    }
}

int exit_status(const std::vector<Problem>& problems) {
    return std::ranges::count(problems, Severity::error, &Problem::severity) > 0 ? exit_problem : exit_done;
}

} // namespace pb
