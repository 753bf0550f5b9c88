// `--for web`: a page for each of a game's languages, with all that they load and offer.
#pragma once

#include "output/staging.h"
#include "produce/job.h"

namespace pb {

/// Returns the pages' names. `game` is in the language of index.html.
Strings stage_site(const Game& game, const Job& job, Staging& staging, Problems& problems);

} // namespace pb
