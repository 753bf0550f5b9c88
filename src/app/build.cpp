// `build`, and `check`, which is a build that writes nothing.
#include "app/json.h"
#include "app/report.h"
#include "base/failure.h"
#include "base/parallel.h"

#include "app/outputs.h"
#include "app/tabletop.h"
#include "output/staging.h"
#include "rules/check.h"

#include <ostream>
#include <set>

namespace pb {
namespace {

/// Counts a long job's pages on a terminal, and wipes the count when it is done.
std::function<void(std::size_t)> progress_of(const Output& output, const Console& console) {
    constexpr std::size_t many_pages = 40;
    return [&console, name = output.name, total = page_count(output.sections)](std::size_t done) {
        if (console.terminal && total >= many_pages) {
            console.err << "\r\033[K"
                        << (done < total ? name + ": page " + std::to_string(done) + " of " + std::to_string(total)
                                         : "")
                        << std::flush;
        }
    };
}

void write_images(const Output& output, const Job& job, Staging& staging, const Console& console) {
    const std::string extension = job.format == Format::svg ? ".svg" : ".png";
    const auto progress = progress_of(output, console);
    run_in_order(page_count(output.sections), [&](std::size_t index) -> Sequel {
        const Page page = draw_page(output.sections, index);
        return [&, index, bytes = job.format == Format::svg ? svg_of(page) : png_of(page, job.dpi)] {
            write_file(staging.stage(output.name + "-" + std::to_string(index + 1) + extension), bytes);
            progress(index + 1);
        };
    });
    staging.retire_pages(output.name, extension, page_count(output.sections) + 1);
}

/// Several at once, since most files have too few pages to keep all cores busy.
void write_pdfs(const Plan& plan, const std::string& language, Staging& staging, const Console& console) {
    std::vector<fs::path> files;
    std::ranges::transform(plan.outputs, std::back_inserter(files),
                           [&](const Output& output) { return staging.stage(output.name + ".pdf"); });
    run_in_order(files.size(), [&](std::size_t from_last) -> Sequel { // kits are the longest, so they start first
        const std::size_t n = files.size() - 1 - from_last;
        const bool longest = &plan.outputs[n] == &*std::ranges::max_element(plan.outputs, {}, [](const Output& output) {
            return page_count(output.sections);
        });
        write_file(files[n],
                   pdf_of(plan.outputs[n], language, longest ? progress_of(plan.outputs[n], console) : nullptr));
        return [] {};
    });
}

/// Returns a line that says what was written, or nothing.
std::string build_game(const Game& game, const Job& job, Problems& problems, const Console& console) {
    const fs::path folder = job.output / game.name;
    Staging staging(folder);
    Strings written;
    try {
        check_game(game, problems);
        const Plan plan = plan_outputs(game, job, problems);
        const bool tabletop = game.print.purpose == Purpose::tabletop;
        for (const Output& output : plan.outputs) {
            if (fails(problems, job)) {
                draw_without_writing(output);
            } else if (job.format != Format::pdf && !tabletop) {
                write_images(output, job, staging, console);
            }
            const std::size_t pages = page_count(output.sections);
            written.push_back(output.name + " (" + std::to_string(pages) + (pages == 1 ? " page)" : " pages)"));
        }
        if (!fails(problems, job) && tabletop) {
            write_tabletop(plan, job, folder, staging);
            written = {game.name + ".json and its images"};
        } else if (!fails(problems, job) && job.format == Format::pdf) {
            write_pdfs(plan, game.language, staging, console);
        }
        if (fails(problems, job) || written.empty()) {
            return "";
        }
        staging.commit();
    } catch (const std::runtime_error& fault) {
        problems.add(problem_of(fault, folder));
        return "";
    }
    return folder.string() + ": " + joined(written, ", ") + "\n";
}

} // namespace

int build(const Job& job, const Console& console) {
    Strings components;
    const auto work = [&](const Game& game, Problems& found) -> Sequel {
        return [&, names = game.component_names(), said = build_game(game, job, found, console)] {
            components.insert(components.end(), names.begin(), names.end());
            console.out << said << std::flush;
        };
    };
    std::vector<Problem> problems = for_each_game(job, work, true);
    for (const std::string& name : exit_status(problems) == exit_done ? job.only : Strings{}) {
        if (std::ranges::none_of(components,
                                 [&](const std::string& known) { return same_key(known, component_in(name)); })) {
            problems.push_back({Severity::error,
                                "unknown-component",
                                {make_source("--only", name)},
                                "there is no component " + in_quotes(component_in(name)),
                                suggestion(component_in(name), components)});
        }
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
        console.out << problems_json(problems) << "\n";
    } else {
        print_problems(problems, job, console);
    }
    return exit_status(problems);
}

} // namespace pb
