#pragma once

// `[template.NAME]`.
#include "load/loading.h"

namespace pb {

const Schema& template_schema();

/// Gives the game its own templates, and the stock ones, which need no `include`. Returns those as they are written.
Node read_templates(const Node& own, Loading& loading);

} // namespace pb
