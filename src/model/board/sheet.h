// A board's sheet of a given size, with panels round its grid.
#pragma once

#include "model/template.h"

namespace pb {

enum class SheetEdge { top, right, bottom, left };

struct SheetPanel {
    enum class Type { layers, cartouche, legend, compass, track, pieces, table, odds };

    Place place;
    Type type = Type::layers;
    SheetEdge edge = SheetEdge::bottom;
    std::optional<Length> width;
    std::optional<Length> height;
    Phrase title;
    Phrase text;
    ColourFormula colour;
    Measure type_size;
    Needed<Value> from;
    Matcher where;
    Phrase group; ///< the pieces for which it is the same stand together, under it
    DataColumns columns;
    Measure row_height;
    Layers layers;

    [[nodiscard]] bool is_in_row() const { return edge == SheetEdge::top || edge == SheetEdge::bottom; }
};

struct MapSheet {
    Size size;
    Place place;
    std::vector<SheetPanel> panels;
};

} // namespace pb
