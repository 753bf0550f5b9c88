#include "produce/delivery.h"

#include "base/failure.h"
#include "produce/choices.h"

#include <ostream>

namespace pb {
namespace {

std::string_view target_name(const Job& job) {
    if (job.class_sets) {
        return "class";
    }
    if (job.load.purpose == Purpose::tabletop) {
        return "tts";
    }
    if (job.load.purpose == Purpose::cutter) {
        return "cutter";
    }
    return job.load.purpose == Purpose::shop ? "shop" : "home";
}

std::string some_of(Strings names) {
    constexpr std::size_t most = 6;
    if (names.size() > most) {
        names.resize(most);
        names.emplace_back("…");
    }
    return joined(names, ", ");
}

void note_stale_files(const StaleFiles& stale, const Place& folder, Problems& problems) {
    if (!stale.removed.empty()) {
        problems.add({Severity::note,
                      "stale-file",
                      folder,
                      say_count(stale.removed.size(), "removed {n} file that the game no longer has: {0}",
                                "removed {n} files that the game no longer has: {0}", some_of(stale.removed)),
                      {}});
    }
    if (!stale.replaced.empty()) {
        problems.add({Severity::note, "stale-file", folder,
                      say_count(stale.replaced.size(),
                                "replaced {n} file that was built for other rows, or another language or use: {0}",
                                "replaced {n} files that were built for other rows, or another language or use: {0}",
                                some_of(stale.replaced)),
                      say("to keep both, give each build its own folder with -o")});
    }
    if (!stale.kept.empty()) {
        problems.add({Severity::note,
                      "stale-file",
                      folder,
                      say_count(stale.kept.size(),
                                "kept {n} file that is no longer built, since it was changed or is in use: {0}",
                                "kept {n} files that are no longer built, since they were changed or are in use: {0}",
                                some_of(stale.kept)),
                      {}});
    }
}

} // namespace

Edition edition_of(const Job& job, const std::string& language) {
    if (job.web) {
        return {"web"}; // it has every language
    }
    const std::string_view format = job.load.purpose == Purpose::tabletop ? "json" : extension_for(job.format);
    return {joined({std::string(target_name(job)), std::string(format), folded(language)}, " "), job.only.empty(),
            picks_rows(job.only)};
}

std::vector<Problem> deliver(const std::vector<Delivery>& deliveries, const FileLog& read, const Console& console) {
    std::set<fs::path> inputs;
    std::ranges::transform(read.paths(), std::inserter(inputs, inputs.end()), real_path);
    Problems problems;
    for (const Delivery& delivery : deliveries) {
        const Place folder{make_source(delivery.staging->folder(), "")};
        report_failure(folder, problems, [&] {
            note_stale_files(delivery.staging->commit(delivery.edition, inputs), folder, problems);
            if (!delivery.contents.empty()) {
                console.out << to_text(delivery.staging->folder()) << ": " << joined(delivery.contents, ", ") << "\n";
            }
            console.out << delivery.news;
        });
    }
    return problems.sorted();
}

} // namespace pb
