// Layers that show a game's rows or its odds as a table.
#pragma once

#include "base/styles.h"
#include "model/layers/kind.h"

namespace pb {

struct DataColumn {
    Phrase title;
    Phrase text;
    Layers layers;
    Measure width;
    Formula<Align> align;
    Formula<bool> bold;
};

/// Without columns, every field is shown.
using DataColumns = std::optional<std::vector<DataColumn>>;

struct TableLook {
    Measure size;
    Phrase font;
    ColourFormula colour;
};

struct TableLayer : LayerKind {
    static constexpr std::string_view type = "table";

    Needed<Phrase> from;
    Matcher where;
    DataColumns columns;
    TableLook look;
    Measure row_height;
};

struct OddsLayer : LayerKind {
    static constexpr std::string_view type = "odds";

    Needed<Phrase> from;
    TableLook look;
};

} // namespace pb
