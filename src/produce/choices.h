// The items of --only: components, and rows of them.
#pragma once

#include "model/game.h"

namespace pb {

/// The component that an item names: "deck" of "deck:3".
std::string component_in(const std::string& choice);
/// Whether an item such as "deck:3", "deck:3-5", "deck:kind=pass" or "deck:Wasp" picks the row.
bool picks(const std::string& choice, const Row& row);

/// The flag was split at every comma. This gives each piece as the whole item that it is, or is a part of: the 8 of
/// "deck:3,8" is "deck:8", and both halves of "deck:Ada, the Queen" are that.
Strings choices_in(const Strings& pieces, const Game& game);

/// Whether any of the choices is of less than a whole component.
inline bool picks_rows(const Strings& choices) {
    return std::ranges::any_of(choices,
                               [](const std::string& choice) { return choice.find(':') != std::string::npos; });
}

} // namespace pb
