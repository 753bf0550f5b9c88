// A game as its files have it, in every language, for the page to edit.
#pragma once

#include "edit/change.h"
#include "studio/exchange.h"
#include "studio/session.h"

namespace pb {

/// Refuses a game whose files cannot be parsed.
const WrittenGame& written_of(Reading& reading);

PageJson json_of(const Node& node);
/// Refuses a null, which TOML lacks.
Node node_from(const PageJson& value);
/// Of keys and numbers.
KeyPath key_path_from(const PageJson& steps);

/// The same for the same place, and for no other.
std::string place_id(const Place& place);
/// The setting that was written at the place, or null.
PageJson setting_at(const Place& place, Reading& reading);

} // namespace pb
