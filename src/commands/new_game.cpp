// `new` and `calibrate`, which both start from a game that ships with the program.
#include "commands/report.h"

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

std::string contents_of(const fs::path& file) { return file_contents(file).value_or(""); }

/// A shipped game reads files from beside its folder. Its copy gets them in a folder "common".
void add_neighbours(const fs::path& original, const fs::path& folder, Copies& copies) {
    std::string named;
    for (const auto& [copy, file] : copies) {
        named += file.extension() == ".toml" ? contents_of(file) : "";
    }
    for (const fs::path& entry :
         named.find("\"../") != std::string::npos ? entries_of(original.parent_path()) : std::vector<fs::path>{}) {
        if (is_file(entry / "game.toml") ? named.find("\"../" + to_text(entry.filename())) != std::string::npos
                                         : entry.filename() != "punchboard.toml") {
            add_tree(entry, folder / "common" / entry.filename(), copies);
        }
    }
}

/// A starter that is written in several languages has a folder for each.
fs::path in_language(const fs::path& kind, const std::string& language, Problems& problems) {
    if (is_file(kind / "game.toml")) {
        if (!language.empty()) {
            problems.add({Severity::note,
                          "usage",
                          {},
                          say("this kind of game has only one version, so --lang changes nothing"),
                          {}});
        }
        return kind;
    }
    Strings languages;
    for (const fs::path& version : entries_of(kind)) {
        languages.push_back(to_text(version.filename()));
    }
    const std::string wanted = language.empty() ? "en" : language.substr(0, language.find('-'));
    if (std::ranges::count(languages, wanted) == 0) {
        problems.error("usage", {}, say("this kind of game is not written in the language {0}", in_quotes(language)),
                       suggestion(language, languages));
    }
    return kind / to_path(wanted);
}

} // namespace

std::map<std::string, fs::path> kinds_of_game(const Job& job) {
    std::map<std::string, fs::path> kinds;
    for (const fs::path& shelf : {job.load.stock / "starters", job.share / "scenarios"}) {
        for (const fs::path& entry : entries_of(shelf)) {
            if (is_file(entry / "game.toml") || is_file(entry / "en/game.toml")) {
                kinds.try_emplace(to_text(entry.filename()), entry);
            }
        }
    }
    return kinds;
}

int start_game(const std::string& kind, const fs::path& folder, const Job& job, const Console& console) {
    std::map<std::string, fs::path> kinds = kinds_of_game(job);
    if (!kinds.contains(kind)) {
        Strings names;
        std::ranges::transform(kinds, std::back_inserter(names), [](const auto& entry) { return entry.first; });
        console.err << describe({Severity::error,
                                 "usage",
                                 {},
                                 say("there is no kind of game {0}", in_quotes(kind)),
                                 suggestion(kind, names)},
                                console.messages);
        return exit_usage;
    }
    Problems problems;
    const fs::path starter = in_language(kinds[kind], folded(job.load.language), problems);
    if (problems.has(Severity::error)) {
        print_problems(problems.sorted(), job, console);
        return exit_usage;
    }
    Copies copies;
    add_tree(starter, folder, copies);
    add_neighbours(starter, folder, copies);
    for (const auto& [copy, original] : copies) {
        if (is_taken(copy)) {
            problems.error("cannot-write", {make_source(copy, "")},
                           say("this file is already there, so nothing was written"), say("name a new folder"));
        }
    }
    report_failure({make_source(folder, "")}, problems, [&] {
        for (const auto& [copy, original] : problems.has(Severity::error) ? Copies{} : copies) {
            make_folders(copy.parent_path());
            const bool moved_up = original.parent_path() == starter && original.extension() == ".toml";
            write_file(copy, moved_up ? replaced(contents_of(original), "\"../", "\"common/") : contents_of(original));
        }
    });
    print_problems(problems.sorted(), job, console);
    if (!problems.has(Severity::error)) {
        console.out << console.words(say("Edit {0}. Then:\n  punchboard studio {1}    opens it in a browser\n"
                                         "  punchboard build {1}     writes its PDFs into out\n",
                                         to_text(folder / "game.toml"), to_text(folder)));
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
