#include "rules/check.h"

#include "base/curves.h"
#include "base/quantity.h"
#include "game/options.h"
#include "game/settings.h"

#include <queue>

namespace pb {
namespace {

bool is_impassable(const Node& terrain) { return is_one_of(folded(terrain["impassable"].text), "true yes 1"); }

void check_places(const Board& board, const Settings& settings, const Game& game, Problems& problems) {
    const int limit = settings.count("stacking");
    std::map<std::size_t, int> stacked;
    std::set<std::string> measured;
    for (const Placement& place : board.places) {
        const BoardCell& cell = board.cells[place.cell];
        const std::string who = in_quotes(game.unit_name(place.fields));
        if (is_impassable(game.tree["terrain"][cell.terrain])) {
            problems.error("impassable", place.place,
                           who + " is set up in " + cell.id + ", whose " + cell.terrain + " no piece may enter",
                           "move it, or change the terrain");
        }
        if (++stacked[place.cell] > limit) {
            problems.error("overstacked", place.place,
                           who + " makes " + std::to_string(stacked[place.cell]) + " pieces in " + cell.id +
                               ", where the limit is " + std::to_string(limit),
                           "move it, or give the board stacking = " + std::to_string(stacked[place.cell]));
        }
        // Upright squares on neighbouring hexes are only a column's pitch apart.
        const auto& pieces = std::get<Pieces>(game.component(place.component)->content);
        const bool cornered = pieces.outline == Outline::rectangle || pieces.outline == Outline::rounded;
        const double room = board.grid.size * (cornered && board.grid.is_hex() ? root3 / 2 : 1);
        const double across = pieces.base > 0 ? pieces.size.width
                              : cornered      ? std::max(pieces.size.width, pieces.size.height)
                                              : pieces.size.shorter();
        const bool played_on = settings.flag("kit") && !settings.flag("figure") && !settings.has("from");
        if (played_on && across > room + 0.01 && measured.insert(place.component).second) {
            problems.warning("counter-too-large", pieces.size_place,
                             "pieces of " + short_number(across) + " mm would overlap on cells of " +
                                 short_number(board.grid.size) + " mm",
                             "make them " + short_number(std::floor(room * 10) / 10) + " mm at most, or the cells " +
                                 short_number(std::ceil(across * board.grid.size / room)) + " mm");
        }
    }
}

void check_crossings(const Board& board, Problems& problems) {
    for (const MapLine& road : board.lines) {
        for (const MapLine& river : board.lines) {
            const bool unbridged = !road.is_water() && river.is_water() &&
                                   (road.crossing.empty() ? river.crossing : road.crossing) == "none";
            std::optional<Point> at;
            for (std::size_t r = 1; unbridged && !at && r < road.points.size(); ++r) {
                for (std::size_t w = 1; !at && w < river.points.size(); ++w) {
                    const Point nudge = (road.points[r] - road.points[r - 1]) * 1e-6;
                    at = distance(road.points[r], river.points[w]) < 1e-6
                             ? road.points[r]
                             : crossing(road.points[r - 1] - nudge, road.points[r] + nudge, river.points[w - 1],
                                        river.points[w]);
                }
            }
            if (at) {
                problems.warning("no-bridge", road.place,
                                 "this " + road.type + " crosses the " + river.type + " at " +
                                     board.grid.id(board.grid.cell_at(*at)) + ", where bridges are turned off",
                                 "give it crossing = \"bridge\" or \"ford\", or end it at the bank");
            }
        }
    }
}

/// What each step between neighbours costs. `[terrain.road]` and `[terrain.river]` give the traits of lines.
class Going {
public:
    Going(const Board& board, const Game& game) : board_(&board), terrains_(&game.tree["terrain"]) {
        for (const MapLine& line : board.lines) {
            for (std::size_t n = 0; n < line.points.size(); ++n) {
                add_point(line, n);
            }
        }
    }

    /// Nothing if the step cannot be made.
    [[nodiscard]] std::optional<double> cost(const BoardCell& from, const BoardCell& to) const {
        const Node& terrain = (*terrains_)[to.terrain];
        const double usual = std::max(1.0, parse_number(terrain["move"].text).value_or(1));
        if (const auto road = roads_.find(std::minmax(from.at, to.at)); road != roads_.end()) {
            return std::min(usual,
                            std::max(0.01, parse_number((*terrains_)[road->second]["move"].text).value_or(usual)));
        }
        const bool barred = is_impassable(terrain) || (flooded_.contains(to.at) && !on_road_.contains(to.at)) ||
                            banks_.contains(std::minmax(from.at, to.at));
        return barred ? std::nullopt : std::optional(usual);
    }

private:
    void add_point(const MapLine& line, std::size_t n) {
        const Grid& grid = board_->grid;
        if (!line.is_water() && !line.cells.empty()) {
            on_road_.insert(line.cells[n]);
            roads_[std::minmax(line.cells[n], line.cells[n > 0 ? n - 1 : n])] = line.type;
        } else if (line.is_water() && is_impassable((*terrains_)[line.type]) && !line.cells.empty()) {
            flooded_.insert(line.cells[n]);
        } else if (line.is_water() && is_impassable((*terrains_)[line.type]) && n > 0) {
            const Point middle = between(line.points[n - 1], line.points[n]);
            const Point aside = right_of(line.points[n] - line.points[n - 1]) * 0.3;
            banks_.insert(std::minmax({grid.cell_at(middle + aside), grid.cell_at(middle - aside)}));
        }
    }

    const Board* board_;
    const Node* terrains_;
    std::map<std::pair<Cell, Cell>, std::string> roads_;
    std::set<Cell> on_road_;
    std::set<Cell> flooded_;
    std::set<std::pair<Cell, Cell>> banks_;
};

/// The fewest turns in which pieces of one speed reach any of the goals. A piece may always take one step a turn.
std::optional<int> turns_to_reach(const Board& board, const Going& going, const std::vector<std::size_t>& starts,
                                  double speed, const std::vector<std::size_t>& goals) {
    using Progress = std::tuple<int, double, std::size_t>; // turns begun, movement spent in the last, and where
    std::priority_queue<Progress, std::vector<Progress>, std::greater<>> open;
    for (const std::size_t start : starts) {
        open.emplace(0, speed, start);
    }
    std::vector<bool> reached(board.cells.size());
    for (; !open.empty();) {
        const auto [turns, spent, at] = open.top();
        open.pop();
        if (std::ranges::count(goals, at) > 0) {
            return turns;
        }
        for (const std::size_t next :
             reached[at] || speed <= 0 ? std::vector<std::size_t>{} : board.cells[at].neighbours) {
            if (const auto cost = going.cost(board.cells[at], board.cells[next])) {
                const bool same_turn = spent + *cost <= speed + 1e-9;
                open.emplace(turns + (same_turn ? 0 : 1), same_turn ? spent + *cost : std::min(*cost, speed), next);
            }
        }
        reached[at] = true;
    }
    return std::nullopt;
}

} // namespace

void check_board(const Component& component, const Game& game, Problems& problems) {
    const auto& board = std::get<Board>(component.content);
    const Settings settings(component.table, options::board(), problems);
    check_places(board, settings, game, problems);
    check_crossings(board, problems);
    for (const BoardCell& cell : board.cells) {
        if (board.of_points && cell.neighbours.empty() && board.cells.size() > 1) {
            const auto& listed = settings.raw("point").items;
            const auto own = std::ranges::find(listed, cell.id, [](const Node& point) { return point["id"].text; });
            problems.warning("lone-point", own != listed.end() ? (*own)["id"].place : component.table.key_place,
                             "the point " + in_quotes(cell.id) + " is joined to nothing",
                             "give it links, or remove it");
        }
    }
}

void check_objectives(const Board& board, const Game& game, Problems& problems) {
    if (board.objectives.empty()) {
        return;
    }
    constexpr double unlimited = 1e9;
    std::map<std::string, std::map<double, std::vector<std::size_t>>> starts; // by side, then by speed
    for (const Placement& place : board.places) {
        starts[folded(place.fields["side"].text)][parse_number(place.fields["move"].text).value_or(unlimited)]
            .push_back(place.cell);
    }
    const Going going(board, game);
    const auto limit = parse_count(game.fields["turns"].text);
    for (const Objective& objective : board.objectives) {
        for (const auto& [side, by_speed] : starts) {
            std::optional<int> fewest;
            for (const auto& [speed, cells] : by_speed) {
                const auto turns = turns_to_reach(board, going, cells, speed, objective.cells);
                fewest = turns && (!fewest || *turns < *fewest) ? turns : fewest;
            }
            if ((objective.side.empty() || same_key(objective.side, side)) &&
                (!fewest || (limit && *fewest > *limit))) {
                const std::string who = side.empty() ? "no piece" : "no piece of " + in_quotes(side);
                problems.warning("unreachable", objective.place,
                                 who + " can reach the objective at " + board.cells[objective.cells.front()].id +
                                     (fewest ? " by turn " + std::to_string(limit.value_or(0)) +
                                                   ": the fastest needs " + std::to_string(*fewest)
                                             : ""),
                                 fewest ? "set a piece up nearer, or lengthen the game"
                                        : "open a way to it, or give the objective to the other side");
            }
        }
    }
}

} // namespace pb
