#include "load/board/positions.h"

#include "load/options/type.h"

namespace pb {

std::optional<Point> position_on(const Board& board, const Node& value, Problems& problems) {
    constexpr double furthest = 2000;
    if (value.is_value()) {
        if (!board.of_points && trimmed(value.text).find(' ') != std::string_view::npos) {
            return corner_on(board, value_of(value), problems);
        }
        const auto cell = board.cell_named(value_of(value), problems);
        return cell ? std::optional(board.cells[*cell].centre) : std::nullopt;
    }
    const auto column = value.items.size() == 2 ? number_in(value.items[0]) : std::nullopt;
    const auto row = value.items.size() == 2 ? number_in(value.items[1]) : std::nullopt;
    if (!column || !row || std::max(std::abs(*column), std::abs(*row)) > furthest) {
        problems.error("bad-value", value.place, say("this is not a place on the board"),
                       say("write a cell's id, or [column, row] from the top left, such as [2.5, 4]"));
        return std::nullopt;
    }
    const Grid& grid = board.grid;
    return Rect::of(grid.cell_size()).centre() + Point{(*column - 1) * grid.pitch().x, (*row - 1) * grid.pitch().y};
}

Points positions_on(const Board& board, const Node& list, Problems& problems) {
    Points found;
    const bool one_pair = list.is_list() && list.items.size() == 2 && list.items[0].kind == Node::Kind::number;
    for (const Node* value : one_pair ? std::vector{&list} : list.each()) {
        if (const auto point = position_on(board, *value, problems)) {
            found.push_back(*point);
        }
    }
    return found;
}

CellIndices cells_on(const Board& board, const Node& ids, Problems& problems) {
    std::vector<Value> names;
    for (const Node* id : ids.each()) {
        names.push_back({id->is_value() ? id->text : shown(*id), id->place});
    }
    return board.cells_named(names, problems);
}

std::optional<Point> corner_on(const Board& board, const Value& waypoint, Problems& problems) {
    const Strings compass = split("e se s sw w nw n ne", ' ');
    const std::string text = folded(waypoint.text);
    const std::size_t space = text.find(' ');
    const std::string way = space == std::string::npos ? "se" : std::string(trimmed(text.substr(space)));
    const auto found = std::ranges::find(compass, way);
    const auto cell = board.cell_named({text.substr(0, space), waypoint.place}, problems);
    if (found == compass.end()) {
        problems.error("bad-value", waypoint.place, say("{0} is not a corner", in_quotes(way)),
                       suggestion(way, compass));
    }
    if (!cell || found == compass.end()) {
        return std::nullopt;
    }
    constexpr double tie_break = 1; // degrees
    const Point towards = heading(45.0 * static_cast<double>(found - compass.begin()) + tie_break);
    return std::ranges::max(board.grid.corners(board.cells[*cell].at), {},
                            [&](Point corner) { return dot(corner, towards); });
}

} // namespace pb
