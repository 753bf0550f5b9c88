#pragma once

// What can be wrong with a game that reads well. It validates data, and does not play.
#include "rules/battlefield.h"

namespace pb {

/// All of the below, and the odds, for the game and each of its scenarios.
void check_game(const Game& game, Problems& problems);

/// The set-up, crossings and points.
void check_board(const Battlefield& field, const Component& component, const Game& game, Problems& problems);

/// That each side can reach its objectives in time.
void check_objectives(const Battlefield& field, const Game& game, Problems& problems);

/// That each column holds what the game says.
void check_column_types(const Rows& rows, Problems& problems);

void check_expectations(const Game& game, Problems& problems);

} // namespace pb
