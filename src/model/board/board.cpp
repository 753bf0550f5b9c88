#include "model/board/board.h"

namespace pb {
namespace {

Message why_not_a_cell(const Board& board, const std::string& id) {
    if (const auto position = board.grid.parse_id(id)) {
        return board.grid.holds(*position) ? say("{0} is left out of the board", in_quotes(id))
                                           : say("{0} is off the board", in_quotes(id));
    }
    return board.of_points ? say("{0} is not a point of this board", in_quotes(id))
                           : say("{0} is not a cell of this board", in_quotes(id));
}

Message hint_for_id(const Board& board, const std::string& id) {
    if (!board.of_points || board.grid.parse_id(id)) {
        return say("an id is the column, then the row, in quotation marks: from {0} to {1}",
                   in_quotes(board.cells.front().id), in_quotes(board.cells.back().id));
    }
    Strings ids;
    for (const BoardCell& cell : board.cells) {
        ids.push_back(cell.id);
    }
    return suggestion(id, ids);
}

} // namespace

void Board::add(BoardCell cell) {
    by_id[folded(cell.id)] = cells.size();
    if (grid.holds(cell.at)) {
        by_position[cell.at] = cells.size();
    }
    cells.push_back(std::move(cell));
}

const BoardCell* Board::find(Cell at) const {
    const auto found = by_position.find(at);
    return found == by_position.end() ? nullptr : &cells[found->second];
}

bool Board::shows(const BoardCell& cell) const {
    return !crop || (cell.at.column >= crop->first.column && cell.at.column <= crop->second.column &&
                     cell.at.row >= crop->first.row && cell.at.row <= crop->second.row);
}

std::optional<std::size_t> Board::cell_named(const Value& id, Problems& problems) const {
    if (const auto found = by_id.find(folded(id.text)); found != by_id.end()) {
        return found->second;
    }
    if (!cells.empty()) { // or the board itself was wrong, and that has been said
        problems.error("unknown-cell", id.place, why_not_a_cell(*this, id.text), hint_for_id(*this, id.text));
    }
    return std::nullopt;
}

CellIndices Board::cells_named(const std::vector<Value>& names, Problems& problems) const {
    CellIndices found;
    for (const Value& id : names) {
        if (const auto cell = cell_named(id, problems)) {
            found.push_back(*cell);
        }
    }
    return found;
}

Rect Board::extent() const {
    std::optional<Rect> all;
    for (const BoardCell& cell : cells) {
        if (shows(cell)) {
            const Rect box = Rect::around(cell.centre, grid.cell_size());
            all = all ? all->joined(box) : box;
        }
    }
    return all.value_or(Rect::of(grid.cell_size()));
}

} // namespace pb
