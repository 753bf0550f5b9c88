// The sums and counts that formulas have asked for, kept so that a thousand cards need only one.
#pragma once

#include "base/memo.h"
#include "model/rows.h"

namespace pb {

struct Totals {
    struct Total {
        std::optional<double> number; ///< nothing if a row has a fault
        std::vector<Problem> problems;
    };

    const Rows* unfinished = nullptr; ///< a table that is being read, and so is not yet the game's
    Memo<std::string, Total> known = {};
};

} // namespace pb
