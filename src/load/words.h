#pragma once

// The words that the program itself prints, in the game's language.
#include "load/loading.h"

namespace pb {

/// Gives the game its words, and what they and `[lookup.type]` say of units. Returns them as the fields `word.NAME`.
Fields read_words(const Node& own, Loading& loading);

} // namespace pb
