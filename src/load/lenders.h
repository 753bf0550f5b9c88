#pragma once

// The other games whose rows a game takes, with `games = [...]`.
#include "load/draft.h"

#include <map>

namespace pb {

/// By their game files.
using Lenders = std::map<fs::path, Game>;

Lenders load_lenders(const std::vector<const Draft*>& borrowers, Problems& problems);

/// The game file in the folder that an item of `games` names. Reports it if there is none.
std::optional<fs::path> lender_file(const Value& folder, const Files& files, Problems& problems);

} // namespace pb
