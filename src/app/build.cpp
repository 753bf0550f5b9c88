// `build`, and `check`, which is a build that writes nothing.
#include "app/json.h"
#include "app/report.h"
#include "base/parallel.h"

#include "app/outputs.h"
#include "output/staging.h"
#include "rules/check.h"

#include <ostream>
#include <set>

namespace pb {
namespace {

void draw_without_writing(const Output& output) {
    run_in_order(page_count(output.sections), [&](std::size_t index) -> Sequel {
        draw_page(output.sections, index);
        return [] {};
    });
}

void write_pdf(const Output& output, const std::string& language, Staging& staging) {
    PdfWriter writer(staging.stage(output.name + ".pdf"), output.title, language);
    run_in_order(page_count(output.sections), [&](std::size_t index) -> Sequel {
        return [&writer, page = draw_page(output.sections, index)] { writer.add(page); };
    });
    writer.finish();
}

void write_images(const Output& output, const Job& job, Staging& staging) {
    const std::string extension = job.format == Format::svg ? ".svg" : ".png";
    run_in_order(page_count(output.sections), [&](std::size_t index) -> Sequel {
        const Page page = draw_page(output.sections, index);
        return [&, index, bytes = job.format == Format::svg ? svg_of(page) : png_of(page, job.dpi)] {
            write_file(staging.stage(output.name + "-" + std::to_string(index + 1) + extension), bytes);
        };
    });
    staging.retire_pages(output.name, extension, page_count(output.sections) + 1);
}

/// Returns a line that says what was written, or nothing.
std::string build_game(const Game& game, const Job& job, Problems& problems) {
    const fs::path folder = job.output / game.name;
    Staging staging(folder);
    Strings written;
    try {
        check_game(game, problems);
        const Plan plan = plan_outputs(game, job, problems);
        for (const Output& output : plan.outputs) {
            if (fails(problems, job)) {
                draw_without_writing(output);
            } else if (job.format == Format::pdf) {
                write_pdf(output, game.language, staging);
            } else {
                write_images(output, job, staging);
            }
            const std::size_t pages = page_count(output.sections);
            written.push_back(output.name + " (" + std::to_string(pages) + (pages == 1 ? " page)" : " pages)"));
        }
        if (fails(problems, job) || written.empty()) {
            return "";
        }
        staging.commit();
    } catch (const std::runtime_error& fault) {
        const auto* system = dynamic_cast<const std::system_error*>(&fault);
        problems.error("cannot-write", {make_source(folder, "")},
                       "cannot write here: " + (system != nullptr ? system->code().message() : fault.what()),
                       "choose another folder with -o, free some space, or lower --dpi");
        return "";
    }
    return folder.string() + ": " + joined(written, ", ") + "\n";
}

} // namespace

int build(const Job& job, const Console& console) {
    std::set<std::string> folders;
    Strings components;
    std::vector<Problem> problems = for_each_game(job, [&](const Game& game, Problems& found) {
        if (!folders.insert(game.name).second || is_one_of(game.name, ". ..")) {
            found.error("duplicate-name", game.tree.place,
                        "this game cannot have the output folder " + in_quotes(game.name) + " to itself",
                        "rename its folder or file, or build it apart with -o");
        }
        std::ranges::move(game.component_names(), std::back_inserter(components));
        console.out << build_game(game, job, found) << std::flush;
    });
    for (const std::string& name : exit_status(problems) == exit_done ? job.only : Strings{}) {
        if (std::ranges::none_of(components, [&](const std::string& known) { return same_key(known, name); })) {
            problems.push_back({Severity::error,
                                "unknown-component",
                                {make_source("--only", name)},
                                "there is no component " + in_quotes(name),
                                suggestion(name, components)});
        }
    }
    print_problems(problems, job, console);
    return exit_status(problems);
}

int check(const Job& job, const Console& console) {
    const std::vector<Problem> problems = for_each_game(job, [&](const Game& game, Problems& found) {
        check_game(game, found);
        Job parts = job;
        parts.only = game.component_names(); // a kit only repeats them
        const Plan plan = plan_outputs(game, parts, found);
        for (const Output& output : plan.outputs) {
            draw_without_writing(output);
        }
    });
    if (job.json) {
        console.out << problems_json(problems) << "\n";
    } else {
        print_problems(problems, job, console);
    }
    return exit_status(problems);
}

} // namespace pb
