#pragma once

// The words that the program itself prints, in the game's language.
#include "load/loading.h"

namespace pb {

/// Gives the game its words, and what they and `[lookup.type]` say of units. Returns them as the fields `word.NAME`.
Fields read_words(const Node& own, Loading& loading);

/// The words of a language: the stock ones, under those in the game's folder.
Node words_of_language(const std::string& language, const Loading& loading);

} // namespace pb
