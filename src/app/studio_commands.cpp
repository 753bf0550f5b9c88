#include "app/studio_commands.h"

#include "app/doorplate.h"
#include "base/failure.h"
#include "commands/report.h"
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
    return serve_studio(job, {listening, is_over}, console);
}

int reporting_failure(const fs::path& about, const Job& job, const Console& console, const std::function<int()>& work) {
    Problems problems;
    int status = exit_problem;
    report_failure({make_source(about, "")}, problems, [&] { status = work(); });
    print_problems(problems.sorted(), job, console);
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
    return serve_studio(job, {listening}, console);
}

int open_from_desktop(const Job& job, const Console& console) {
    Job opening = job;
    if (job.paths.empty()) {
        opening.paths = {documents_folder() / "Punchboard"};
    }
    return reporting_failure(opening.paths.front(), job, console, [&] {
        if (job.paths.empty()) {
            make_folders(opening.paths.front());
        }
        return find_or_serve_studio(opening, console);
    });
}

int quit_studios(const Job& job, const Console& console) {
    return reporting_failure(cache_folder(), job, console, [] {
        const std::vector<Doorplate> plates = Doorplate::all();
        std::ranges::for_each(plates, &Doorplate::ask_to_quit);
        for (const Doorplate& plate : plates) {
            wait_for_other_studio([&] { return plate.claim() != nullptr; });
        }
        return exit_done;
    });
}

} // namespace pb
