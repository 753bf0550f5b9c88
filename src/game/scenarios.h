// Several scenarios over one set of components. Each is the game read again, with its own changes.
#pragma once

#include "game/components.h"

namespace pb {

/// Lays the `set` of the scenario's campaign over the tree, and then its own.
void apply_scenario(Node& tree, const std::string& name);

/// Gives the game the scenario's fields and changes, before its components are read.
void enter_scenario(Game& game, const std::string& name, Problems& problems);

/// Keeps in the kit only what the scenario lists, and makes the table "parts" of that.
void keep_scenario_parts(Game& game, const std::string& name, Problems& problems);

/// Reads each of the game's scenarios from `file`.
void load_scenarios(const fs::path& file, const Loading& loading);

} // namespace pb
