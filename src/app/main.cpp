#include "app/job.h"

#include <iostream>
#include <unistd.h>

namespace {

/// Beside the program in a build folder, or beside its folder once installed. A copy of it elsewhere uses the build's.
std::filesystem::path find_share() {
    std::error_code fault;
    const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe", fault).parent_path();
    for (const std::filesystem::path& base : {folder, folder.parent_path()}) {
        if (std::filesystem::is_directory(base / "share/punchboard", fault)) {
            return base / "share/punchboard";
        }
    }
    return PUNCHBOARD_SHARE;
}

} // namespace

int main(int count, char** arguments) {
    try {
        const int status = pb::run({arguments + 1, arguments + count}, find_share(),
                                   {std::cout, std::cerr, isatty(STDERR_FILENO) != 0});
        return std::cout.flush() ? status : pb::exit_problem;
    } catch (const std::exception& fault) {
        std::cerr << "punchboard: error: " << fault.what() << "\n";
        return pb::exit_problem;
    }
}
