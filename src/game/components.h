// Reading each kind of component from its table.
#pragma once

#include "game/language.h"
#include "game/load.h"

namespace pb {

/// What a component is read with. `game` holds the components read so far.
struct Loading {
    Game& game;
    const LanguageChoice& language;
    const LoadOptions& options;
    Problems& problems;
};

void load_components(const Loading& loading);

Pieces load_pieces(Component& component, const Loading& loading);

Duplex duplex_named(std::string_view word);

/// Whether a top-level key holds components.
bool is_component_kind(std::string_view key);

} // namespace pb
