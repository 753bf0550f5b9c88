// A board's set-up, crossings and points.
#include "rules/check.h"

#include <set>

namespace pb {

namespace {

void check_places(const Battlefield& field, const Game& game, Problems& problems) {
    const Board& board = field.board();
    std::map<std::size_t, int> stacked;
    for (const Placement& place : board.places) {
        const BoardCell& cell = board.cells[place.cell];
        const std::string who = in_quotes(game.unit_name(place.fields));
        if (field.is_impassable(cell)) {
            problems.error("impassable", place.place,
                           say("{0} is set up in {1}, whose {2} no piece may enter", who, cell.id, cell.terrain),
                           say("move it, or change the terrain"));
        }
        if (const int count = ++stacked[place.cell]; count > board.stacking) {
            problems.error(
                "overstacked", place.place,
                say("{0} makes {1} pieces in {2}, where the limit is {3}", who, count, cell.id, board.stacking),
                say("move it, or give the board stacking = {0}", count));
        }
    }
}

void check_fit(const Pieces& pieces, const Grid& grid, Problems& problems) {
    constexpr double slack = 0.01;
    const bool cornered = pieces.outline == Outline::rectangle || pieces.outline == Outline::rounded;
    // Upright squares on neighbouring hexes are only a column's pitch apart.
    const double room = grid.size * (cornered && grid.is_hex() ? root3 / 2 : 1);
    const double lying = cornered ? std::max(pieces.size.width, pieces.size.height) : pieces.size.shorter();
    const double across = pieces.base > 0 ? pieces.size.width : lying;
    if (across > room + slack) {
        problems.warning(
            "counter-too-large", pieces.size_place,
            say("pieces of {0} mm would overlap on cells of {1} mm", short_number(across), short_number(grid.size)),
            say("make them {0} mm at most, or the cells {1} mm", short_number(std::floor(room * 10) / 10),
                short_number(std::ceil(across * grid.size / room))));
    }
}

void check_crossings(const Battlefield& field, Problems& problems) {
    const Grid& grid = field.board().grid;
    for (const WaterCrossing& crossing : field.crossings()) {
        if (crossing.type == CrossingType::none) {
            problems.warning(
                "no-bridge", crossing.way->place,
                say("this line crosses water at {0}, where bridges are turned off", grid.id(grid.cell_at(crossing.at))),
                say(R"(give it crossing = "bridge" or "ford", or end it at the bank)"));
        }
    }
}

void check_points(const Board& board, const Place& otherwise, Problems& problems) {
    for (const BoardCell& cell : board.cells) {
        if (board.of_points && cell.neighbours.empty() && board.cells.size() > 1) {
            problems.warning("lone-point", cell.place.file ? cell.place : otherwise,
                             say("the point {0} is joined to nothing", in_quotes(cell.id)),
                             say("give it links, or remove it"));
        }
    }
}

} // namespace

void check_board(const Battlefield& field, const Component& component, const Game& game, Problems& problems) {
    const Board& board = field.board();
    check_places(field, game, problems);
    const bool played_on = component.in_kit && !board.borrowed;
    std::set<std::string> measured;
    for (const Placement& place : board.places) {
        if (played_on && measured.insert(place.component).second) {
            check_fit(std::get<Pieces>(game.component(place.component)->content), board.grid, problems);
        }
    }
    check_crossings(field, problems);
    check_points(board, component.place, problems);
}

} // namespace pb
