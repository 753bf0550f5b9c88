// The flags of `build`, which other commands and the studio share.
#pragma once

#include "produce/job.h"

// CLI11 brings in windows.h, whose macros would spoil any header of ours that came after it.
namespace CLI {
class App;
}

namespace pb {

/// The flags that need more than storing in a Job.
struct Flags {
    Strings paths;
    std::string output = "out";
    std::string root;
    std::string encoding;
    std::string format = "pdf";
    std::string purpose;
    std::string since;
    std::string press_profile;
    Strings assignments;
    std::map<std::string, std::string> print;
    bool quit = false;
};

void add_language_flag(CLI::App& command, Job& job);
void add_output_flag(CLI::App& command, Flags& flags);
void add_set_flag(CLI::App& command, const std::string& help, Flags& flags);
void add_print_flags(CLI::App& command, Job& job, Flags& flags);
void add_build_flags(CLI::App& command, Job& job, Flags& flags);
void add_by_flag(CLI::App& command, Job& job);

/// Once the flags are parsed.
void complete(Job& job, const Flags& flags, const fs::path& share);
/// Of a completed job.
std::optional<Problem> clash_of_flags(const Job& job, const Flags& flags);

} // namespace pb
