#pragma once

#include "game/game.h"
#include "rules/odds.h"

namespace pb {

/// One game of `list --json`.
std::string game_json(const Game& game);
std::string problems_json(const std::vector<Problem>& problems);

/// One row of `odds --json`.
std::string odds_json(const Game& game, const Roll& roll);

/// What `punchboard schema` prints.
std::string schema_json();

} // namespace pb
