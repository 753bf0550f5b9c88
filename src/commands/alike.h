// One cause gives one message, however many rows it shows in.
#pragma once

#include "base/problem.h"

namespace pb {

struct AlikeProblems {
    const Problem* first = nullptr;
    std::vector<const Problem*> in_other_rows = {};
    std::size_t untold = 0; ///< others of its kind in its file, of which enough have been shown
};

/// In the order of the first of each group. They point into `problems`.
std::vector<AlikeProblems> group_alike(const std::vector<Problem>& problems);
/// The first problem, and a count of the rest.
std::string describe(const AlikeProblems& alike, const Catalogue& catalogue);

} // namespace pb
