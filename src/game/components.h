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

Tracks load_tracks(const Component& component, const Loading& loading);
Nets load_nets(const Component& component, const Loading& loading);

Document load_document(Component& component, const Loading& loading);

/// Whether the table's key can name a file, and is not yet taken.
bool check_name(const Node& table, std::set<std::string>& taken, Problems& problems);

Duplex duplex_named(std::string_view word);
Ink ink_named(std::string_view word);

/// Whether a top-level key holds components.
bool is_component_kind(std::string_view key);

} // namespace pb
