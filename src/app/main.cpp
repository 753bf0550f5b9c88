#include "app/report.h"

#include <iostream>

namespace pb {
namespace {

/// Beside the program in a build folder, or beside its folder once installed. A copy of it elsewhere uses the build's.
fs::path find_share() {
    const fs::path folder = program_path().parent_path();
    for (const fs::path& base : {folder, folder.parent_path()}) {
        if (is_folder(base / "share/punchboard")) {
            return base / "share/punchboard";
        }
    }
    return to_path(PUNCHBOARD_SHARE);
}

} // namespace
} // namespace pb

int main(int count, char** arguments) {
    try {
        const int status = pb::run(pb::program_arguments(count, arguments), pb::find_share(),
                                   {std::cout, std::cerr, pb::standard_error_is_terminal(), pb::system_languages()});
        return std::cout.flush() ? status : pb::exit_problem;
    } catch (const std::bad_alloc&) {
        std::cerr << pb::describe(pb::out_of_memory({}), {});
    } catch (const std::exception& fault) {
        std::cerr << "punchboard: error: " << fault.what() << "\n";
    }
    return pb::exit_problem;
}
