// `new` and `calibrate`, which both start from a game that ships with the program.
#include "app/report.h"
#include "base/failure.h"

namespace pb {
namespace {

using Copies = std::map<fs::path, fs::path>; // from the new file to its original

void add_tree(const fs::path& from, const fs::path& to, Copies& copies) {
    if (is_file(from)) {
        copies[to] = from;
    }
    for (const fs::path& entry : is_file(from) ? std::vector<fs::path>{} : entries_of(from)) {
        add_tree(entry, to / entry.filename(), copies);
    }
}

std::string contents_of(const fs::path& file) {
    Problems ignored;
    return read_bytes(file, {}, ignored).value_or("");
}

/// A shipped game reads files from beside its folder. Its copy gets them in a folder "common".
void add_neighbours(const fs::path& original, const fs::path& folder, Copies& copies) {
    std::string named;
    for (const auto& [copy, file] : copies) {
        named += file.extension() == ".toml" ? contents_of(file) : "";
    }
    for (const fs::path& entry :
         named.find("\"../") != std::string::npos ? entries_of(original.parent_path()) : std::vector<fs::path>{}) {
        if (is_file(entry / "game.toml") ? named.find("\"../" + entry.filename().string()) != std::string::npos
                                         : entry.filename() != "punchboard.toml") {
            add_tree(entry, folder / "common" / entry.filename(), copies);
        }
    }
}

} // namespace

int start_game(const std::string& kind, const fs::path& folder, const Job& job, const Console& console) {
    std::map<std::string, fs::path> kinds;
    for (const fs::path& shelf : {job.load.stock / "starters", job.share / "scenarios"}) {
        for (const fs::path& entry : entries_of(shelf)) {
            if (is_file(entry / "game.toml")) {
                kinds.try_emplace(entry.filename().string(), entry);
            }
        }
    }
    if (!kinds.contains(kind)) {
        Strings names;
        std::ranges::transform(kinds, std::back_inserter(names), [](const auto& entry) { return entry.first; });
        console.err << "punchboard: error: there is no kind of game " << in_quotes(kind)
                    << "\n  hint: " << in_words(suggestion(kind, names)) << "\n";
        return exit_usage;
    }
    Copies copies;
    add_tree(kinds[kind], folder, copies);
    add_neighbours(kinds[kind], folder, copies);
    Problems problems;
    for (const auto& [copy, original] : copies) {
        if (std::error_code fault; fs::exists(fs::symlink_status(copy, fault))) {
            problems.error("cannot-write", {make_source(copy, "")},
                           "this file is already there, so nothing was written", "name a new folder");
        }
    }
    try {
        for (const auto& [copy, original] : problems.has(Severity::error) ? Copies{} : copies) {
            fs::create_directories(copy.parent_path());
            const bool moved_up = original.parent_path() == kinds[kind] && original.extension() == ".toml";
            write_file(copy, moved_up ? replaced(contents_of(original), "\"../", "\"common/") : contents_of(original));
        }
    } catch (const std::runtime_error& fault) {
        problems.add(problem_of(fault, folder));
    }
    print_problems(problems.sorted(), job, console);
    if (!problems.has(Severity::error)) {
        console.out << "Edit " << (folder / "game.toml").string() << ". Then:\n  punchboard preview " << folder.string()
                    << "   shows it as you work\n  punchboard build " << folder.string()
                    << "     writes its PDFs into out\n";
    }
    return exit_status(problems.sorted());
}

int calibrate(const Job& job, const Console& console) {
    Job sheet = job;
    sheet.paths = {job.load.stock / "calibration"};
    sheet.only = {"sheet"};
    return build(sheet, console);
}

} // namespace pb
