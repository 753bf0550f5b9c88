// `[style.NAME]` and `[replace]`.
#pragma once

#include "load/game_options.h"
#include "load/loading.h"

namespace pb {

const Schema& style_schema();
void read_text_styles(const GameOptions& options, const Loading& loading);

} // namespace pb
