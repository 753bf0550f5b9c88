#pragma once

#include "model/game.h"
#include "rules/make_up.h"
#include "rules/odds.h"

namespace pb {

/// One game of `list --json`.
std::string game_json(const Game& game);
std::string problems_json(const std::vector<Problem>& problems, const Catalogue& catalogue);
/// A list of just the notes among them.
std::string notes_json(const std::vector<Problem>& problems, const Catalogue& catalogue);

/// One row of `odds --json`.
std::string odds_json(const Game& game, const Roll& roll);
/// One of its tables: a ratio's results, with their chances in each column.
std::string results_json(const Game& game, const Odds& odds);
std::string make_up_json(const Game& game, const Rows& rows, const std::string& column,
                         const std::vector<Portion>& portions);

} // namespace pb
