// What can be wrong with a game that reads well. It validates data, and does not play.
#pragma once

#include "game/game.h"

namespace pb {

/// All of the below, and the odds, for the game and each of its scenarios.
void check_game(const Game& game, Problems& problems);

/// The set-up, crossings and points.
void check_board(const Component& component, const Game& game, Problems& problems);
void check_objectives(const Board& board, const Game& game, Problems& problems);
void check_expectations(const Game& game, Problems& problems);
void check_unused(const Game& game, Problems& problems);

/// One thing that an `[[expect]]` or a document's live value can count.
struct Counted {
    Node fields;
    int count = 1;
};
/// The rows of "deck", or the parts of a board such as "map.cells", that match. Nothing, and reported, if there is no
/// such thing.
std::optional<std::vector<Counted>> subjects_of(const Node& reference, const Node& where, const Game& game,
                                                Problems& problems);

} // namespace pb
