#pragma once

// Choosing one language among a game's texts.
#include "input/node.h"
#include "load/options/schema.h"
#include "model/value.h"

namespace pb {

struct LanguageChoice {
    std::string chosen;
    Strings declared; ///< the first is the default

    /// The best of the codes on offer.
    [[nodiscard]] std::size_t pick(const Strings& offered) const;
};

/// A game that declares its languages gets the one `asked` for if it has it, else its default.
LanguageChoice choose_language(const Node& tree, const std::string& asked);

/// With one text for each `{ pl = "...", en = "..." }`. The schema says which tables are no texts, whatever their keys.
/// Warns of each of the game's own texts that lacks one of its languages.
Node translated(Node tree, const Schema& schema, const LanguageChoice& language, Problems& problems);

/// With "name" for "name:pl" and "name:en", and the same warnings.
Fields with_translated_columns(Fields row, const LanguageChoice& language, Problems& problems);

} // namespace pb
