// Hex, square and point boards are one thing: cells with a centre and neighbours.
#pragma once

#include "base/colour.h"
#include "base/grid.h"
#include "base/printing.h"
#include "input/node.h"

namespace pb {

struct BoardCell {
    std::string id;
    Cell at; ///< of no meaning for a point that was listed on its own
    Point centre;
    std::string terrain = {};
    std::string label = {};
    std::vector<std::size_t> neighbours = {};
};

/// A name on a map, which is placed automatically unless `position` is given.
struct MapName {
    Node text;
    std::optional<Point> position;
};

struct MapLine {
    std::string type;
    MapName name;
    Cells cells;          ///< those it runs through; none if it follows edges
    Points points;        ///< their centres, or the corners that it follows
    std::string crossing; ///< blank if it does not say
    bool run_off = true;
    double width = 1; ///< times the usual
    Place place;

    [[nodiscard]] bool is_water() const { return type == "river" || type == "stream"; }
};

struct Area {
    MapName name;
    std::vector<std::size_t> cells;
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
    std::vector<std::size_t> cells;
    std::string points;
    std::string side;
    Place place;
};

/// One piece in the set-up.
struct Placement {
    std::size_t cell = 0;
    std::string component;
    std::size_t row = 0;
    Node fields;
    MapName name; ///< on the first piece of a group
    Place place;
};

struct Arrow {
    std::string type;
    MapName name;
    Points points;
    Colour colour;
    std::string side;
};

struct MapNote {
    MapName name;
    Point near;
};

/// Another board, as a part of this one.
struct Module {
    std::string name;
    Cell corner;
};

enum class BoardFrame { map, plain, join };

struct Board {
    Grid grid;
    bool of_points = false;
    std::vector<BoardCell> cells;
    std::map<Cell, std::size_t> by_position;
    std::map<std::string, std::size_t> by_id; ///< in lower case
    std::optional<std::pair<Cell, Cell>> crop;
    BoardFrame frame = BoardFrame::plain;
    Ink ink = Ink::full;
    Node theme;
    std::vector<MapLine> lines;
    std::vector<Area> areas;
    std::vector<Landmark> landmarks;
    std::vector<Objective> objectives;
    std::vector<Placement> places;
    std::vector<Arrow> arrows;
    std::vector<MapNote> notes;
    std::vector<Module> modules;
    std::vector<std::size_t> tiled; ///< cells under a loose tile

    void add(BoardCell cell);
    [[nodiscard]] const BoardCell* find(Cell at) const;
    /// Whether the cell is inside the crop, if there is one.
    [[nodiscard]] bool shows(const BoardCell& cell) const;
    /// The cell that `id` names. Reports it if there is none.
    std::optional<std::size_t> cell_named(const Node& id, Problems& problems) const;
    std::vector<std::size_t> cells_named(const Node& ids, Problems& problems) const;
    /// A cell's id, or [column, row] in any fractions, as a point in millimetres.
    std::optional<Point> position(const Node& value, Problems& problems) const;
    Points positions(const Node& list, Problems& problems) const;
    /// The box round all the cells that are shown.
    [[nodiscard]] Rect extent() const;
};

} // namespace pb
