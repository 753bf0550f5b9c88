#pragma once

#include "game/components.h"
#include "game/settings.h"

namespace pb {

Board load_board(Component& component, const Loading& loading);

/// Turns the key `tiled` into the board's grid, terrain, places and labels. False if the map cannot be read.
bool expand_tiled(Node& table, const Loading& loading);
/// The grid, its cells with their terrain and labels, and who neighbours whom.
void load_cells(Board& board, const Settings& settings, const Game& game);
/// Lines, areas, landmarks, objectives, places, arrows and labels.
void load_features(Board& board, const Settings& settings, const Game& game);

/// Checks `[terrain]`, completes each entry from those it is `with`, and makes it a lookup.
void load_terrains(Game& game, Problems& problems);
/// Checks `[theme]` and adds the stock themes.
void load_themes(Game& game, Problems& problems);
/// The theme that `name` gives, with every key. `--ink mono` always gives the line theme.
Node resolve_theme(const Node& name, Ink ink, const Game& game, Problems& problems);

} // namespace pb
