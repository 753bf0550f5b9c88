#pragma once

// `[theme.NAME]`.
#include "load/loading.h"

namespace pb {

const Schema& theme_schema();

/// Checks the game's own, and lays them over the stock ones.
void read_themes(const Node& own, Loading& loading);

/// The theme that `name` gives, with a board's `changes`. `--ink mono` always gives the line theme.
Theme theme_named(const Value& name, const Node& changes, Ink ink, const Loading& loading);

} // namespace pb
