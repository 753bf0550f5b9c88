// Writing all of a game's files, under temporary names.
#pragma once

#include "produce/delivery.h"

namespace pb {

/// Null if the game has an error.
std::shared_ptr<Delivery> build_game(const Game& game, const Job& job, Problems& problems, const Console& console);

} // namespace pb
