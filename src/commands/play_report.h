// What the computer's play of a battle came to, in words and in JSON.
#pragma once

#include "play/playtest.h"

#include <nlohmann/json_fwd.hpp>

namespace pb {

/// The battle must outlive it.
struct PlayReport {
    const play::Battle& battle;
    play::Trial trial;
    play::Tally tally;
};

// playtest.cpp
/// How many of the side's units are in the kit, but have no place on the board.
int unplaced_units(const play::Battle& battle, std::size_t side);

// play_words.cpp
/// The game's title, and the scenario's.
std::string title_of(const play::Battle& battle);
/// A sentence a line. The first is the verdict.
Strings report_lines(const PlayReport& report, const Catalogue& messages);
std::string event_in_words(const play::Event& event, const play::Battle& battle, const Catalogue& messages);
std::string ending_in_words(const play::Record& record, const Catalogue& messages);

// play_json.cpp
nlohmann::ordered_json report_json(const PlayReport& report);
/// Its units, and all that each did.
nlohmann::ordered_json record_json(const play::Record& record, const Catalogue& messages);

} // namespace pb
