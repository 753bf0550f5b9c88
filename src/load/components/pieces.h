#pragma once

// Cards, counters, tokens, tiles, standees and aids.
#include "load/components/component.h"

namespace pb {

const Schema& pieces_schema();
Component read_pieces(PieceKind kind, const Node& written, Loading& loading);

} // namespace pb
