#include "game/board/board.h"

#include "base/quantity.h"

namespace pb {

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

std::optional<std::size_t> Board::cell_named(const Node& id, Problems& problems) const {
    if (const auto found = by_id.find(folded(id.text)); found != by_id.end()) {
        return found->second;
    }
    if (cells.empty()) {
        return std::nullopt; // the board itself was wrong, and that has been said
    }
    const auto position = grid.parse_id(id.text);
    std::string hint = "an id is the column, then the row, in quotation marks: from \"" + cells.front().id +
                       "\" to \"" + cells.back().id + "\"";
    if (of_points && !position) {
        Strings ids;
        for (const BoardCell& cell : cells) {
            ids.push_back(cell.id);
        }
        hint = in_words(suggestion(id.text, ids));
    }
    const std::string cause = position && grid.holds(*position) ? " is left out of the board"
                              : position                        ? " is off the board"
                              : of_points                       ? " is not a point of this board"
                                                                : " is not a cell of this board";
    problems.error("unknown-cell", id.place, (id.is_value() ? in_quotes(id.text) : "this") + cause, hint);
    return std::nullopt;
}

std::vector<std::size_t> Board::cells_named(const Node& ids, Problems& problems) const {
    std::vector<std::size_t> found;
    for (const Node* id : ids.each()) {
        if (const auto cell = cell_named(*id, problems)) {
            found.push_back(*cell);
        }
    }
    return found;
}

std::optional<Point> Board::position(const Node& value, Problems& problems) const {
    if (value.is_value()) {
        const auto cell = cell_named(value, problems);
        return cell ? std::optional(cells[*cell].centre) : std::nullopt;
    }
    const auto column = value.items.size() == 2 ? parse_number(value.items[0].text) : std::nullopt;
    const auto row = value.items.size() == 2 ? parse_number(value.items[1].text) : std::nullopt;
    if (!column || !row || std::max(std::abs(*column), std::abs(*row)) > 2000) {
        problems.error("bad-value", value.place, "this is not a place on the board",
                       "write a cell's id, or [column, row] from the top left, such as [2.5, 4]");
        return std::nullopt;
    }
    return Rect::of(grid.cell_size()).centre() + Point{(*column - 1) * grid.pitch().x, (*row - 1) * grid.pitch().y};
}

Points Board::positions(const Node& list, Problems& problems) const {
    Points found;
    const bool one_pair = list.is_list() && list.items.size() == 2 && list.items[0].kind == Node::Kind::number;
    for (const Node* value : one_pair ? std::vector{&list} : list.each()) {
        if (const auto point = position(*value, problems)) {
            found.push_back(*point);
        }
    }
    return found;
}

Rect Board::extent() const {
    std::optional<Rect> all;
    for (const BoardCell& cell : cells) {
        const Rect box = Rect::around(cell.centre, grid.cell_size());
        all = !shows(cell) ? all : all ? all->joined(box) : box;
    }
    return all.value_or(Rect::of(grid.cell_size()));
}

} // namespace pb
