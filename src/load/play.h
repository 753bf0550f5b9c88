#pragma once

#include "load/loading.h"

namespace pb {

const Schema& play_schema();
PlayRules read_play(const Node& table, const Loading& loading);

} // namespace pb
