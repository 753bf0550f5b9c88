// All hex and square arithmetic.
#pragma once

#include "base/path.h"

#include <set>
#include <string>

namespace pb {

/// Counted from 0 at the top left. It may lie off the board.
struct Cell {
    int column = 0;
    int row = 0;
    auto operator<=>(const Cell&) const = default;
};
using Cells = std::vector<Cell>;

enum class CellShape { flat_hex, pointy_hex, square };

/// Of hexes: how the cells of one row's number lie (flat), or of one column's (pointy), from left to right.
enum class Oblique { none, rising, falling };

struct Numbering {
    bool letters = false; ///< A1, in place of 0101
    bool from_right = false;
    bool from_bottom = false;
    Cell first = {1, 1}; ///< the numbers of the corner cell that ids count from
    Oblique oblique = Oblique::none;
};

struct Grid {
    CellShape shape = CellShape::flat_hex;
    int columns = 1;
    int rows = 1;
    double size = 19;       ///< across the flats
    bool shift_even = true; ///< which columns (flat) or rows (pointy), counted from 1, are half a cell on
    bool diagonals = false; ///< squares that touch at a corner are neighbours
    Numbering numbering = {};

    [[nodiscard]] bool is_hex() const { return shape != CellShape::square; }
    [[nodiscard]] int sides() const { return is_hex() ? 6 : 4; }
    [[nodiscard]] bool holds(Cell cell) const {
        return cell.column >= 0 && cell.column < columns && cell.row >= 0 && cell.row < rows;
    }
    [[nodiscard]] Size cell_size() const;
    /// From one column's and one row's centres to the next.
    [[nodiscard]] Point pitch() const;
    [[nodiscard]] Point centre(Cell cell) const;
    [[nodiscard]] Rect box(Cell cell) const { return Rect::around(centre(cell), cell_size()); }
    /// What a module of these hexes shows. Its edges halve the cells that it shares with the next.
    [[nodiscard]] Rect module_window() const;
    [[nodiscard]] Cell cell_at(Point p) const;
    /// Clockwise. Edge k runs from corner k to corner k + 1.
    [[nodiscard]] Point corner(Cell cell, int k) const;
    [[nodiscard]] Points corners(Cell cell) const;
    /// The cell on the other side of edge k.
    [[nodiscard]] Cell across(Cell cell, int k) const;
    [[nodiscard]] Cells neighbours(Cell cell) const;
    [[nodiscard]] int distance(Cell a, Cell b) const;
    /// The straightest chain of neighbours, with both ends. A tie goes to the lower id.
    [[nodiscard]] Cells line(Cell from, Cell to) const;
    /// The straightest chain of edges between two corners, with both ends.
    [[nodiscard]] Points edge_line(Point from, Point to) const;
    /// The borders of a set of cells, as corners: clockwise round each region, and anticlockwise round each hole.
    [[nodiscard]] std::vector<Points> outlines(const std::set<Cell>& cells) const;

    [[nodiscard]] std::string id(Cell cell) const;
    /// The column and the row as the id counts them.
    [[nodiscard]] Cell numbered(Cell cell) const;
    /// The lowest of those on the board, and the highest.
    [[nodiscard]] std::pair<Cell, Cell> numbers_used() const;
    [[nodiscard]] std::optional<Cell> parse_id(std::string_view id) const;
};

/// A, B, ... Z, AA for 1, 2, ... 26, 27.
std::string column_letters(int number);

} // namespace pb
