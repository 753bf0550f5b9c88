// What the computer's play says of a battle, in the game's language.
#pragma once

#include "layout/workshop.h"
#include "play/playtest.h"

namespace pb {

/// Of a short trial, which is played once for each battle of a game.
const play::Tally& tally_for_print(const play::Battle& battle, const Workshop& workshop);

std::string balance_in_words(const play::Tally& tally, const play::Battle& battle);
std::string time_in_words(const play::Tally& tally, const Game& game);
/// That it is the computer's play, how the time is reckoned, and whether rules are left out.
std::string caveat_in_words(const play::Battle& battle);

/// A paragraph on the time of each battle, and then the caveat. None if the computer cannot play the game.
Strings playing_times(const Workshop& workshop);

} // namespace pb
