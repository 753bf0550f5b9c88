#pragma once

// Where a game's pictures, icons and fonts come from.
#include "load/game_options.h"
#include "load/loading.h"

namespace pb {

/// The icon sets' licences go into the game's credits.
void read_assets(const GameOptions& options, Loading& loading);

/// The values of every key and column whose name ends in "font".
Strings named_font_families(const Node& tree, const Game& game);

} // namespace pb
