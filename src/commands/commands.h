// The commands that both the command line and the studio run. Each returns its exit status.
#pragma once

#include "produce/job.h"

namespace pb {

inline constexpr int exit_done = 0;
inline constexpr int exit_problem = 1;
inline constexpr int exit_usage = 2;

int build(const Job& job, const Console& console);
int check(const Job& job, const Console& console);
int list(const Job& job, const Console& console);
int odds(const Job& job, const Console& console);
int playtest(const Job& job, const Console& console);
/// `odds --by`.
int tell_make_up(const Job& job, const Console& console);
/// The folder of each starter and shipped game.
std::map<std::string, fs::path> kinds_of_game(const Job& job);
int start_game(const std::string& kind, const fs::path& folder, const Job& job, const Console& console);
int calibrate(const Job& job, const Console& console);

/// What `build` makes of those flags. Throws a Failure for any that it would refuse.
Job job_for_build(const Strings& arguments, const fs::path& share);

} // namespace pb
