// Which files a game gets.
#pragma once

#include "app/job.h"
#include "compose/section.h"

#include <list>

namespace pb {

/// The pages of one PDF, or of one numbered series of images.
struct Output {
    std::string name;
    std::string title;
    Sections sections;
};

struct Plan {
    std::list<Studio> studios; ///< the game's and each scenario's, which the pages are drawn in
    std::vector<Output> outputs;
};

Plan plan_outputs(const Game& game, const Job& job, Problems& problems);

} // namespace pb
