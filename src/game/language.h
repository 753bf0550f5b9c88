// Choosing one language among a game's texts.
#pragma once

#include "input/node.h"

namespace pb {

struct LanguageChoice {
    std::string chosen;
    Strings declared; ///< the first is the default

    /// The best of the codes on offer.
    [[nodiscard]] std::size_t pick(const Strings& offered) const;
};

/// A game that declares its languages gets the one `asked` for if it has it, else its default.
LanguageChoice choose_language(const Node& tree, const std::string& asked);

/// Replaces each `{ pl = "...", en = "..." }` by one text.
void translate(Node& tree, const LanguageChoice& language);

/// Warns of each of the game's own texts that lacks one of its languages.
void check_translations(const Node& tree, const LanguageChoice& language, Problems& problems);
void check_translated_columns(const Node& row, const LanguageChoice& language, Problems& problems);
/// Turns a row's "name:pl" and "name:en" into "name".
void translate_columns(Node& row, const LanguageChoice& language);

} // namespace pb
