// The process and its surroundings on Linux.
#include "base/system.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <glib.h>
#include <iostream>
#include <sched.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace pb {

Strings program_arguments(int count, char** arguments) { return {arguments + std::min(count, 1), arguments + count}; }

fs::path program_path() {
    std::error_code fault;
    return fs::read_symlink("/proc/self/exe", fault);
}

fs::path cache_folder() { return to_path(g_get_user_cache_dir()) / "punchboard"; }

std::size_t core_count() {
    cpu_set_t allowed{};
    sched_getaffinity(0, sizeof allowed, &allowed);
    return static_cast<std::size_t>(std::max(CPU_COUNT(&allowed), 1));
}

int process_id() { return getpid(); }

bool is_running(int process) { return kill(process, 0) == 0 || errno != ESRCH; }

std::unique_ptr<std::ostream> standard_output() { return std::make_unique<std::ostream>(std::cout.rdbuf()); }

std::unique_ptr<std::ostream> standard_error() { return std::make_unique<std::ostream>(std::cerr.rdbuf()); }

bool standard_error_is_terminal() { return isatty(STDERR_FILENO) != 0; }

void keep_port_unshared(std::intptr_t socket) {
    const int yes = 1;
    setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

bool open_outside(const std::string& target) {
    Strings words{"xdg-open", target};
    const std::array<char*, 3> arguments{words[0].data(), words[1].data(), nullptr};
    pid_t child = 0;
    if (posix_spawnp(&child, arguments[0], nullptr, nullptr, arguments.data(), environ) != 0) {
        return false;
    }
    // It fails at once or not at all, but may last as long as what it opens.
    constexpr int most_looks = 50;
    constexpr std::chrono::milliseconds between_looks{20};
    int status = 0;
    for (int n = 0; n < most_looks && waitpid(child, &status, WNOHANG) == 0; ++n) {
        std::this_thread::sleep_for(between_looks);
    }
    return status == 0;
}

} // namespace pb
