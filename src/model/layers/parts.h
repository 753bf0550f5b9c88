// Layers that show other parts of the game.
#pragma once

#include "model/board/kinds.h"
#include "model/layers/kind.h"

namespace pb {

struct PieceLayer : LayerKind {
    static constexpr std::string_view type = "piece";

    Needed<Phrase> from;
    Matcher where;
    Formula<bool> reverse;
};

struct BoardLayer : LayerKind {
    static constexpr std::string_view type = "board";

    Needed<Phrase> from;
    Formula<bool> legend;
    Formula<std::optional<SetUp>> set_up;
};

struct TerrainLayer : LayerKind {
    static constexpr std::string_view type = "terrain";

    Needed<Phrase> terrain;
    Phrase board;
};

} // namespace pb
