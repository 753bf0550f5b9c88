#pragma once

// `[terrain.NAME]`.
#include "load/loading.h"

namespace pb {

const Schema& terrain_schema();

/// Each with a name, and with the traits of those that it is `with`.
Node completed_terrains(const Node& written, Problems& problems);

void read_terrains(const Node& completed, Loading& loading);

/// Null, and reported, if the game has none of that name.
const Terrain* terrain_named(const Value& name, const Loading& loading);

} // namespace pb
