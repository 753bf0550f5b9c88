#pragma once

// `[board.NAME]`.
#include "load/components/component.h"

namespace pb {

const Schema& board_schema();
Component read_board(const Node& written, Loading& loading);

} // namespace pb
