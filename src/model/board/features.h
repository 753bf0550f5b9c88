// What stands on a board. Cells are known by their place in the board's list, and points are in millimetres.
#pragma once

#include "base/grid.h"
#include "model/board/kinds.h"
#include "model/template.h"
#include "model/text_styles.h"

namespace pb {

using CellIndices = std::vector<std::size_t>;

/// A name on a map, which is placed automatically unless `position` is given.
struct MapName {
    std::string text;
    Place place = {};
    std::optional<Point> position = {};
};

struct MapLine {
    LineType type = LineType::road;
    MapName name;
    Cells cells;   ///< those it runs through; none if it follows edges
    Points points; ///< their centres, or the corners that it follows
    std::optional<CrossingType> crossing;
    bool run_off = true;
    double width = 1; ///< times the usual
    Place place;
    std::string kind = name_of(type); ///< the terrain that has its traits

    [[nodiscard]] bool follows_edges() const { return cells.empty(); }
    [[nodiscard]] bool is_water() const { return type == LineType::river || type == LineType::stream; }
    /// Whether it leads over water and other lines. One of the game's own does if it names its crossing.
    [[nodiscard]] bool is_way() const {
        return type == LineType::own ? crossing.value_or(CrossingType::none) != CrossingType::none : !is_water();
    }
};

struct Area {
    MapName name;
    CellIndices cells;
    bool outline = false;
    bool named = true; ///< in print
};

struct Landmark {
    std::string type;
    MapName name;
    std::size_t cell = 0;
};

struct Objective {
    MapName name;
    CellIndices cells;
    Value points;
    std::string side;
    Place place;
    std::string title = {}; ///< what a table of points calls it
    int turn = 0;           ///< after which it is scored, if that is not at the end
};

/// What a set-up dot says of its piece.
struct Badge {
    std::string letter;
    std::string meaning;
    std::optional<Colour> colour; ///< the row's own, for a side that has none
    Value mark = {};              ///< of its side, if the piece shows one
};

/// One piece in the set-up.
struct Placement {
    std::size_t cell = 0;
    std::string component;
    std::size_t row = 0;
    Fields fields;
    Badge badge;
    MapName name; ///< on the first piece of a group
    Place place;
    std::vector<std::size_t> rivals = {}; ///< all the rows that its `where` picks, which take its cells in turn
};

struct Arrow {
    ArrowType type = ArrowType::attack;
    MapName name;
    Points points;
    Colour colour;
    std::string side;
};

/// How a label differs from the usual one.
struct NoteLook {
    NamedStyle style;
    std::optional<double> size;
    Length letter_spacing;
    double rotate = 0;
};

struct MapNote {
    MapName name;
    Point near;
    NoteLook look = {};
};

/// Another board, as a part of this one.
struct Module {
    std::string name;
    Cell corner;
};

/// An image under the grid.
struct Scan {
    Value file;
    Length width;
    double scale = 1;
    Point offset;
    double rotate = 0;
    double opacity = 1;
    bool finished = false; ///< it shows the ground itself, so none is drawn
};

/// A line or a shape of a pitch.
struct Marking {
    enum class Type { line, box, arc, spot, goal, stripes, cells, layer };

    Type type = Type::line;
    Place place;
    Points points;           ///< a line's corners, or the centres of arcs or spots
    std::optional<Rect> box; ///< stripes without one cover the board
    CellIndices cells;
    Formula<double> radius; ///< in cells
    std::optional<Offset> angles;
    Formula<int> stripes;
    ColourFormula fill;
    ColourFormula stroke; ///< without it, the theme's ink; clear for none
    Measure stroke_width;
    Dashes dashes;
    Layers layers;
};

} // namespace pb
