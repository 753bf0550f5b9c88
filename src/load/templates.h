#pragma once

// `[template.NAME]`.
#include "load/loading.h"

namespace pb {

const Schema& template_schema();

/// Gives the game its own templates, and the stock ones, which need no `include`. Returns those as they are written.
Node read_templates(const Node& own, Loading& loading);

/// Each of the game's own templates and the stock ones as one that extends nothing, in every language.
Node flat_templates(const Node& own, Includes& includes);

} // namespace pb
