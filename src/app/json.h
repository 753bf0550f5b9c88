#pragma once

#include "game/game.h"

namespace pb {

/// One game of `list --json`.
std::string game_json(const Game& game);
std::string problems_json(const std::vector<Problem>& problems);

} // namespace pb
