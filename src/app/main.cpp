#include "app/command_line.h"
#include "commands/report.h"

#include <ostream>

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
    if (!is_folder(to_path(PUNCHBOARD_SHARE))) {
        throw std::runtime_error(
            "the folder share/punchboard is missing: unpack all of Punchboard, or install it again");
    }
    return to_path(PUNCHBOARD_SHARE);
}

} // namespace
} // namespace pb

int main(int count, char** arguments) {
    const auto out = pb::standard_output();
    const auto err = pb::standard_error();
    err->tie(out.get());
    try {
        const int status = pb::run(pb::program_arguments(count, arguments), pb::find_share(),
                                   {*out, *err, pb::standard_error_is_terminal(), pb::system_languages()});
        return out->flush() ? status : pb::exit_problem;
    } catch (const std::bad_alloc&) {
        *err << pb::describe(pb::out_of_memory({}), {});
    } catch (const std::exception& fault) {
        *err << "punchboard: error: " << fault.what() << "\n";
    }
    return pb::exit_problem;
}
