#include "produce/game_files.h"

#include "base/failure.h"
#include "base/limits.h"
#include "base/parallel.h"
#include "produce/choices.h"
#include "produce/image_files.h"
#include "produce/outputs.h"
#include "produce/since.h"
#include "produce/site.h"
#include "produce/tabletop.h"
#include "rules/check.h"

#include <atomic>
#include <ostream>

namespace pb {
namespace {

/// Counts a long job's pages on a terminal, and wipes the count when it is done.
std::function<void(std::size_t)> progress_of(const Output& output, const Console& console) {
    constexpr std::size_t many_pages = 40;
    return [&console, name = output.name, total = page_count(output.sections)](std::size_t done) {
        if (console.terminal && total >= many_pages) {
            console.err << "\r\033[K"
                        << (done < total ? console.words(say("{0}: page {1} of {2}", name, done, total)) : "")
                        << std::flush;
        }
    };
}

/// Counts the pages of all a game's outputs together, for whoever listens to the console.
class PageTally {
public:
    PageTally(const Plan& plan, const Console& console) : console_(console) {
        for (const Output& output : plan.outputs) {
            total_ += page_count(output.sections);
        }
    }

    void add_page() {
        if (console_.progress) {
            console_.progress(++done_, total_);
        }
    }

private:
    const Console& console_;
    std::size_t total_ = 0;
    std::atomic<std::size_t> done_ = 0;
};

void write_images(const Plan& plan, const Job& job, Staging& staging, const Console& console, PageTally& tally) {
    const std::string extension = "." + std::string(extension_for(job.format));
    const std::vector<Strings> names = names_of_images(plan);
    for (std::size_t n = 0; n < names.size(); ++n) {
        const auto progress = progress_of(plan.outputs[n], console);
        run_in_order(names[n].size(), [&](std::size_t index) -> Sequel {
            return [&, index, bytes = image_of(draw_page(plan.outputs[n].sections, index), job)] {
                write_file(staging.stage(names[n][index] + extension), bytes);
                progress(index + 1);
                tally.add_page();
            };
        });
    }
}

/// Returns how many there are.
std::size_t write_cut_files(const Output& output, Staging& staging) {
    std::size_t sheets = 0;
    run_in_order(page_count(output.sections), [&](std::size_t index) -> Sequel {
        return [&, svg = cut_file_of(draw_page(output.sections, index))] {
            if (svg) {
                write_file(staging.stage(output.name + "-cut-" + std::to_string(++sheets) + ".svg"), *svg);
            }
        };
    });
    return sheets;
}

std::optional<Separator> separator_for(const Game& game, const Job& job, Problems& problems) {
    std::optional<Separator> separator;
    const std::string name = to_text(job.press_profile);
    if (!name.empty()) {
        report_failure({make_source("--cmyk", name)}, problems, [&] {
            auto bytes = is_file(job.press_profile) && size_of(job.press_profile) <= limits::file_bytes
                             ? file_contents(job.press_profile)
                             : std::nullopt;
            if (!bytes) {
                throw Failure("bad-profile", say("the profile {0} cannot be read", in_quotes(name)),
                              say("give the path of an .icc file"));
            }
            separator.emplace(std::move(*bytes), to_text(job.press_profile.filename()), game.print.ink_limit);
        });
    }
    return separator;
}

/// Several at once, since most files have too few pages to keep all cores busy.
void write_pdfs(const Plan& plan, ImageStore& images, Staging& staging, const Console& console, PageTally& tally) {
    std::vector<fs::path> files;
    std::ranges::transform(plan.outputs, std::back_inserter(files),
                           [&](const Output& output) { return staging.stage(output.name + ".pdf"); });
    run_in_order(files.size(), [&](std::size_t from_last) -> Sequel { // kits are the longest, so they start first
        const std::size_t n = files.size() - 1 - from_last;
        const bool longest = &plan.outputs[n] == &*std::ranges::max_element(plan.outputs, {}, [](const Output& output) {
            return page_count(output.sections);
        });
        const auto progress = progress_of(plan.outputs[n], console);
        stream_to_file(files[n], [&](std::ostream& file) {
            write_pdf(file, plan.outputs[n], plan.game->language, images, [&](std::size_t done) {
                if (longest) {
                    progress(done);
                }
                tally.add_page();
            });
        });
        return [] {};
    });
}

/// Returns what was staged, in words.
Strings stage_outputs(const Plan& plan, const Job& job, const Separator* separator, Staging& staging,
                      const Console& console) {
    const Purpose purpose = plan.game->print.purpose;
    if (purpose == Purpose::tabletop) {
        write_tabletop(plan, job, staging.folder(), staging);
        return {console.words(say("{0}.json and its images", plan.game->name))};
    }
    PageTally tally(plan, console);
    if (job.format == Format::pdf) {
        ImageStore images(job.pdf_dpi(), separator);
        write_pdfs(plan, images, staging, console, tally);
    } else {
        write_images(plan, job, staging, console, tally);
    }
    Strings written;
    std::size_t cut_files = 0;
    for (const Output& output : plan.outputs) {
        written.push_back(
            console.words(say_count(page_count(output.sections), "{0} ({n} page)", "{0} ({n} pages)", output.name)));
        cut_files += purpose == Purpose::cutter ? write_cut_files(output, staging) : 0;
    }
    if (cut_files > 0) {
        written.push_back(console.words(say_count(cut_files, "{n} file to cut by", "{n} files to cut by")));
    }
    return written;
}

void stage_game(const Game& game, const Job& job, Delivery& delivery, Problems& problems, const Console& console) {
    Staging& staging = *delivery.staging;
    if (job.web) {
        delivery.contents = stage_site(game, job, staging, problems);
        return;
    }
    const Inventory before = job.since.empty() ? Inventory{} : earlier_inventory(game, job);
    const std::optional<Separator> separator = separator_for(game, job, problems);
    const bool takes_note = game.print.purpose == Purpose::home && !job.class_sets && !picks_rows(job.only);
    const bool tabletop = game.print.purpose == Purpose::tabletop;
    check_game(game, problems);
    const Plan plan = plan_outputs(game, job, problems, false, takes_note ? std::make_shared<Ledger>() : nullptr);
    if (fails(problems, job)) {
        std::ranges::for_each(plan.outputs, draw_without_writing);
        return;
    }
    delivery.contents = stage_outputs(plan, job, separator ? &*separator : nullptr, staging, console);
    if (takes_note) {
        delivery.edition.printed = inventory_of(plan);
    }
    if (!job.since.empty() && !fails(problems, job)) {
        stage_changes(before, plan, job, delivery, console);
    }
    // A component that was left out may have its art where these files go. Only drawing it tells.
    if (!job.only.empty() && (job.format != Format::pdf || tabletop) &&
        staging.replaces_file_under(files_of(game.place.file->path, job.load).root)) {
        Problems ignored;
        draw_for_problems(game, job, ignored);
    }
}

} // namespace

std::shared_ptr<Delivery> build_game(const Game& game, const Job& job, Problems& problems, const Console& console) {
    const fs::path folder = job.output / to_path(game.name);
    auto delivery = std::make_shared<Delivery>();
    delivery->staging = std::make_unique<Staging>(folder);
    delivery->edition = edition_of(job, game.language);
    report_failure({make_source(folder, "")}, problems, [&] { stage_game(game, job, *delivery, problems, console); });
    if (console.progress) { // a site and a tabletop count no pages, so this is where they are stopped
        console.progress(1, 1);
    }
    return fails(problems, job) ? nullptr : delivery;
}

} // namespace pb
