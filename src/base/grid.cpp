#include "base/grid.h"

#include "base/strings.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <fmt/core.h>
#include <tuple>

namespace pb {
namespace {

/// Whether a column (flat) or a row (pointy), counted from 0, is the shifted kind.
bool is_shifted(const Grid& grid, int index) { return (index % 2 != 0) == grid.shift_even; }

/// Coordinates in which a step along a hex line always changes the same amounts.
Cell axial(const Grid& grid, Cell cell) {
    const int main = grid.shape == CellShape::flat_hex ? cell.column : cell.row;
    const int other = grid.shape == CellShape::flat_hex ? cell.row : cell.column;
    return {main, (2 * other + (is_shifted(grid, main) ? 1 : 0) - main - (grid.shift_even ? 0 : 1)) / 2};
}

int id_digits(const Grid& grid) {
    const Cell highest = grid.numbers_used().second;
    return static_cast<int>(std::max<std::size_t>(2, std::to_string(std::max(highest.column, highest.row)).size()));
}

/// From the top left to the corner that ids count from, or back again.
Cell mirrored(const Grid& grid, Cell cell) {
    return {grid.numbering.from_right ? grid.columns - 1 - cell.column : cell.column,
            grid.numbering.from_bottom ? grid.rows - 1 - cell.row : cell.row};
}

/// What oblique numbering adds to a row's number in the cell's column (flat), or to a column's in its row (pointy).
Cell oblique_gain(const Grid& grid, Cell cell) {
    const Numbering& numbering = grid.numbering;
    if (numbering.oblique == Oblique::none || !grid.is_hex()) {
        return {};
    }
    const auto half_cells = [&](int index) {
        return (is_shifted(grid, index) ? 1 : 0) + (numbering.oblique == Oblique::rising ? index : -index);
    };
    const Cell origin = mirrored(grid, {});
    if (grid.shape == CellShape::flat_hex) {
        return {0, (half_cells(cell.column) - half_cells(origin.column)) / (numbering.from_bottom ? -2 : 2)};
    }
    return {(half_cells(cell.row) - half_cells(origin.row)) / (numbering.from_right ? -2 : 2), 0};
}

std::optional<int> whole_number(std::string_view digits) {
    int value = 0;
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return fault == std::errc() && end == digits.data() + digits.size() && value >= 0 ? std::optional(value)
                                                                                      : std::nullopt;
}

} // namespace

Size Grid::cell_size() const {
    const double points_apart = size * 2 / root3;
    return {shape == CellShape::flat_hex ? points_apart : size, shape == CellShape::pointy_hex ? points_apart : size};
}

Point Grid::pitch() const {
    return {shape == CellShape::flat_hex ? size * root3 / 2 : size,
            shape == CellShape::pointy_hex ? size * root3 / 2 : size};
}

Point Grid::centre(Cell cell) const {
    const Point shift{shape == CellShape::pointy_hex && is_shifted(*this, cell.row) ? size / 2 : 0,
                      shape == CellShape::flat_hex && is_shifted(*this, cell.column) ? size / 2 : 0};
    return Rect::of(cell_size()).centre() + shift + Point{cell.column * pitch().x, cell.row * pitch().y};
}

Cell Grid::cell_at(Point p) const {
    const Cell guess{static_cast<int>(std::floor(p.x / pitch().x)), static_cast<int>(std::floor(p.y / pitch().y))};
    Cell best = guess;
    for (const Cell back : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}}) {
        const Cell other{guess.column - back.column, guess.row - back.row};
        best = pb::distance(centre(other), p) < pb::distance(centre(best), p) ? other : best;
    }
    return best;
}

Point Grid::corner(Cell cell, int k) const {
    constexpr std::array<Point, 6> flat{{{1, 0.5}, {0.75, 1}, {0.25, 1}, {0, 0.5}, {0.25, 0}, {0.75, 0}}};
    constexpr std::array<Point, 6> pointy{{{1, 0.25}, {1, 0.75}, {0.5, 1}, {0, 0.75}, {0, 0.25}, {0.5, 0}}};
    constexpr std::array<Point, 6> square{{{1, 0}, {1, 1}, {0, 1}, {0, 0}}};
    const std::array<Point, 6>& hex = shape == CellShape::flat_hex ? flat : pointy;
    const Point share = (shape == CellShape::square ? square : hex).at(static_cast<std::size_t>(k % sides()));
    return box(cell).at(share.x, share.y);
}

Rect Grid::module_window() const {
    const Point half = Rect::of(cell_size()).centre();
    if (shape == CellShape::flat_hex) {
        return {half.x, 0, (columns - 1) * pitch().x, rows * size};
    }
    return {0, half.y, columns * size, (rows - 1) * pitch().y};
}

Points Grid::corners(Cell cell) const {
    Points all;
    for (int k = 0; k < sides(); ++k) {
        all.push_back(corner(cell, k));
    }
    return all;
}

Cell Grid::across(Cell cell, int k) const { return cell_at(corner(cell, k) + corner(cell, k + 1) - centre(cell)); }

Cells Grid::neighbours(Cell cell) const {
    Cells all;
    for (int k = 0; k < sides(); ++k) {
        all.push_back(across(cell, k));
        if (diagonals && !is_hex()) {
            all.push_back(across(across(cell, k), k + 1));
        }
    }
    return all;
}

int Grid::distance(Cell a, Cell b) const {
    const Cell from = is_hex() ? axial(*this, a) : a;
    const Cell to = is_hex() ? axial(*this, b) : b;
    const int first = to.column - from.column;
    const int second = to.row - from.row;
    if (is_hex()) {
        return std::max({std::abs(first), std::abs(second), std::abs(first + second)});
    }
    return diagonals ? std::max(std::abs(first), std::abs(second)) : std::abs(first) + std::abs(second);
}

Cells Grid::line(Cell from, Cell to) const {
    Cells chain{from};
    const int steps = distance(from, to);
    for (int step = 1; step <= steps; ++step) {
        const Point ideal = between(centre(from), centre(to), 1.0 * step / steps);
        chain.push_back(std::ranges::min(neighbours(chain.back()), {}, [&](Cell next) {
            return std::tuple(distance(next, to), !holds(next),
                              std::llround(pb::distance(centre(next), ideal) / size * 1e5), numbered(next));
        }));
    }
    return chain;
}

Points Grid::edge_line(Point from, Point to) const {
    Points chain{from};
    while (pb::distance(chain.back(), to) > size / 10) {
        const Point at = chain.back();
        Points next;
        for (int quarter = 0; quarter < 4; ++quarter) { // the cells that meet at this corner
            const Cell cell = cell_at(at + heading(45 + 90 * quarter) * (size / 5));
            for (int k = 0; k < sides(); ++k) {
                if (pb::distance(corner(cell, k), at) < size / 10) {
                    next.insert(next.end(), {corner(cell, k + 1), corner(cell, k + sides() - 1)});
                }
            }
        }
        // Of the steps that come nearer, the one that strays least from the straight line.
        chain.push_back(std::ranges::min(next, {}, [&](Point p) {
            return std::tuple(pb::distance(p, to) > pb::distance(at, to) - size / 1000,
                              std::llround((distance_to_segment(p, from, to) + pb::distance(p, to) / 2) / size * 1e5),
                              p.x, p.y);
        }));
    }
    return chain;
}

std::vector<Points> Grid::outlines(const std::set<Cell>& cells) const {
    std::vector<Points> rings;
    std::set<std::pair<Cell, int>> walked;
    for (const Cell start : cells) {
        for (int first = 0; first < sides(); ++first) {
            Points ring;
            Cell cell = start;
            for (int k = first; !cells.contains(across(cell, k)) && walked.emplace(cell, k).second;) {
                ring.push_back(corner(cell, k));
                // Turn about the edge's far corner, through the region, until the outside is met again.
                for (k = (k + 1) % sides(); cells.contains(across(cell, k)); k = (k + sides() / 2 + 1) % sides()) {
                    cell = across(cell, k);
                }
            }
            if (!ring.empty()) {
                rings.push_back(std::move(ring));
            }
        }
    }
    return rings;
}

Cell Grid::numbered(Cell cell) const {
    const Cell counted = mirrored(*this, cell);
    const Cell gain = oblique_gain(*this, cell);
    return {numbering.first.column + counted.column + gain.column, numbering.first.row + counted.row + gain.row};
}

std::pair<Cell, Cell> Grid::numbers_used() const {
    Cell lowest = numbered({});
    Cell highest = lowest;
    for (const Cell corner : {Cell{columns - 1, 0}, Cell{0, rows - 1}, Cell{columns - 1, rows - 1}}) {
        const Cell number = numbered(corner);
        lowest = {std::min(lowest.column, number.column), std::min(lowest.row, number.row)};
        highest = {std::max(highest.column, number.column), std::max(highest.row, number.row)};
    }
    return {lowest, highest};
}

std::string column_letters(int number) {
    std::string letters;
    for (; number > 0; number = (number - 1) / 26) {
        letters.insert(letters.begin(), static_cast<char>('A' + (number - 1) % 26));
    }
    return letters;
}

std::string Grid::id(Cell cell) const {
    const Cell number = numbered(cell);
    return numbering.letters ? column_letters(number.column) + std::to_string(number.row)
                             : fmt::format("{0:0{2}}{1:0{2}}", number.column, number.row, id_digits(*this));
}

std::optional<Cell> Grid::parse_id(std::string_view id) const {
    const std::string text = upper_case(trimmed(id));
    const std::size_t split_at = numbering.letters ? text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
                                                   : static_cast<std::size_t>(id_digits(*this));
    if (numbering.letters ? split_at == 0 || split_at > 4 : text.size() != 2 * split_at) {
        return std::nullopt;
    }
    std::optional<int> column = numbering.letters ? 0 : whole_number(text.substr(0, split_at));
    for (std::size_t n = 0; numbering.letters && n < split_at; ++n) {
        column = column.value_or(0) * 26 + text[n] - 'A' + 1;
    }
    const auto row = whole_number(text.substr(split_at));
    if (!column || !row) {
        return std::nullopt;
    }
    constexpr int far_off = 1'000'000; // any board, and short of an overflow
    const Cell counted{*column - numbering.first.column, std::min(*row, far_off) - numbering.first.row};
    // The gain depends only on the coordinate that it leaves alone.
    const Cell gain = oblique_gain(*this, mirrored(*this, counted));
    return mirrored(*this, {counted.column - gain.column, counted.row - gain.row});
}

} // namespace pb
