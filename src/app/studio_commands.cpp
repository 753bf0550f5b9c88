#include "app/studio_commands.h"

#include "app/doorplate.h"
#include "base/failure.h"
#include "commands/report.h"
#include "load/draft.h"
#include "studio/server.h"

namespace pb {
namespace {

/// Another studio may be reading its games as it starts, or finishing its last answers.
void wait_for_other_studio(const std::function<bool()>& is_settled) {
    constexpr int most_looks = 300;
    for (int n = 0; !is_settled(); ++n) {
        if (n == most_looks) {
            throw Failure("cannot-start", say("Punchboard is running already, but does not answer"),
                          say("end it in the system's list of running programs, or restart the computer"));
        }
        std::this_thread::sleep_for(Lifetime::between_looks);
    }
}

/// What the icon's program shows in a window, where a line and a column would mean nothing.
void tell_plainly(const std::vector<Problem>& problems, const Console& console) {
    for (const Problem& problem : problems) {
        console.err << capitalised(in_words(problem, console.messages)) << ".\n";
        if (problem.place.file) {
            console.err << to_text(problem.place.file->path) << "\n";
        }
        if (!problem.hint.empty()) {
            console.err << "\n" << capitalised(console.words(problem.hint)) << ".\n";
        }
    }
}

fs::path make_usual_folder() {
    fs::path folder = documents_folder() / "Punchboard";
    if (!try_to_make_folders(folder)) {
        throw Failure("cannot-start", say("the folder {0} cannot be made", to_text(folder)),
                      say("drop a folder of your own on Punchboard's icon; on Windows, see whether Controlled folder "
                          "access, in Windows Security, blocks Punchboard"));
    }
    return folder;
}

/// A table or a text that lies beside a game.toml stands for that game.
fs::path meant_by(const fs::path& dropped) {
    const fs::path game = dropped.parent_path() / "game.toml";
    return is_file(dropped) && extension_of(dropped) != ".toml" && is_file(game) ? game : dropped;
}

void show_studio(const std::string& address, const Job& job, const Console& console) {
    console.out << address << std::endl;
    if (job.open_browser && !open_outside(address)) {
        throw Failure("cannot-start", say("no web browser could be opened"),
                      say("choose a default browser in the system's settings; on Linux, install xdg-utils"));
    }
}

int find_or_serve_studio(const Job& job, const Console& console) {
    const Doorplate plate = Doorplate::of(job.paths);
    FileLock lock;
    std::string running;
    wait_for_other_studio([&] {
        lock = plate.claim();
        running = plate.address();
        return lock || !running.empty();
    });
    if (!lock) {
        show_studio(running, job, console);
        return exit_done;
    }
    const auto listening = [&](const std::string& address) {
        plate.show_address(address);
        show_studio(address, job, console);
    };
    const auto is_over = [&](Lifetime& lifetime) {
        const bool over = lifetime.is_over(std::chrono::seconds(job.idle_seconds)) || plate.is_asked_to_quit();
        if (over) {
            plate.take_down_address();
        }
        return over;
    };
    const auto tell = [&](const std::vector<Problem>& problems) { tell_plainly(problems, console); };
    return serve_studio(job, {tell, listening, is_over}, console.messages);
}

int reporting_failure(const Console& console, const std::function<int()>& work) {
    Problems problems;
    int status = exit_problem;
    report_failure({}, problems, [&] { status = work(); });
    tell_plainly(problems.sorted(), console);
    return status;
}

} // namespace

int open_studio(const Job& job, const Console& console) {
    const auto listening = [&](const std::string& address) {
        console.out << address << std::endl;
        if (job.open_browser) {
            open_outside(address);
        }
    };
    const auto tell = [&](const std::vector<Problem>& problems) { print_problems(problems, job, console); };
    return serve_studio(job, {tell, listening}, console.messages);
}

int open_from_desktop(const Job& job, const Console& console) {
    return reporting_failure(console, [&] {
        Job opening = job;
        std::ranges::transform(job.paths, opening.paths.begin(), meant_by);
        if (job.paths.empty()) {
            opening.paths = {make_usual_folder()};
        } else if (std::ranges::all_of(opening.paths, is_bare)) { // with no game file to name a language in
            opening.load.language = console.messages.language;
        }
        return find_or_serve_studio(opening, console);
    });
}

int quit_studios(const Job& /*job*/, const Console& console) {
    return reporting_failure(console, [] {
        const std::vector<Doorplate> plates = Doorplate::all();
        std::ranges::for_each(plates, &Doorplate::ask_to_quit);
        for (const Doorplate& plate : plates) {
            wait_for_other_studio([&] { return plate.claim() != nullptr; });
        }
        return exit_done;
    });
}

} // namespace pb
