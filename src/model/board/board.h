// Hex, square and point boards are one thing: cells with a centre and neighbours.
#pragma once

#include "base/printing.h"
#include "model/board/features.h"
#include "model/board/sheet.h"
#include "model/board/theme.h"

namespace pb {

struct BoardCell {
    std::string id;
    Cell at; ///< of no meaning for a point that was listed on its own
    Point centre;
    std::string terrain = {};
    std::string label = {};
    CellIndices neighbours = {};
    Place place = {}; ///< of a point that was listed

    /// What the layers that are drawn in it see.
    [[nodiscard]] Fields fields() const { return {{{"id", value_of(id)}, {"label", value_of(label)}}}; }
};

/// What stands under a map.
struct Furniture {
    bool shown = true;
    std::optional<std::string> heading;
    Phrase subtitle;
    double metres = 0; ///< from one cell to the next, if that is known
    double north = 0;
};

struct Board {
    Grid grid;
    bool of_points = false;
    std::vector<BoardCell> cells;
    std::map<Cell, std::size_t> by_position;
    std::map<std::string, std::size_t> by_id; ///< in lower case
    std::optional<Value> block;               ///< its terrain as letters, if it was written so
    std::vector<Module> modules;
    CellIndices tiled;     ///< cells under a loose tile
    bool borrowed = false; ///< it shows another board again

    std::vector<MapLine> lines;
    std::vector<Area> areas;
    std::vector<Landmark> landmarks;
    std::vector<Objective> objectives;
    std::vector<Placement> places;
    int stacking = 1;
    std::vector<Arrow> arrows;
    std::vector<MapNote> notes;

    std::optional<std::pair<Cell, Cell>> crop;
    BoardFrame frame = BoardFrame::plain;
    Ink ink = Ink::full;
    Theme theme;
    CellIds ids = CellIds::none;
    SetUp set_up = SetUp::dots;
    std::optional<Insets> margin;
    std::optional<double> point_size;
    std::optional<Scan> scan;
    std::vector<Marking> markings;
    Layers layers;
    Furniture furniture;
    std::optional<MapSheet> sheet; ///< without one, it is as large as its cells need

    /// Whether terrain, rivers and roads are drawn, or only count.
    [[nodiscard]] bool draws_ground() const { return !scan || !scan->finished; }

    void add(BoardCell cell);
    [[nodiscard]] const BoardCell* find(Cell at) const;
    /// Whether the cell is inside the crop, if there is one.
    [[nodiscard]] bool shows(const BoardCell& cell) const;
    /// The cell that `id` names. Reports it if there is none.
    std::optional<std::size_t> cell_named(const Value& id, Problems& problems) const;
    CellIndices cells_named(const std::vector<Value>& names, Problems& problems) const;
    /// The box round all the cells that are shown.
    [[nodiscard]] Rect extent() const;
};

} // namespace pb
