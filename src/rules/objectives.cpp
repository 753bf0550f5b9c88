#include "rules/check.h"

namespace pb {

namespace {

/// Where one side's pieces start, by their speed.
using Starts = std::map<double, CellIndices>;

std::optional<int> fewest_turns(const Battlefield& field, const Starts& starts, const Objective& objective) {
    std::optional<int> fewest;
    for (const auto& [speed, cells] : starts) {
        if (const auto turns = field.turns_to_reach(cells, speed, objective.cells)) {
            fewest = std::min(*turns, fewest.value_or(*turns));
        }
    }
    return fewest;
}

Message never_reached(const std::string& side, const std::string& cell) {
    return side.empty() ? say("no piece can reach the objective at {0}", cell)
                        : say("no piece of {0} can reach the objective at {1}", in_quotes(side), cell);
}

Message reached_late(const std::string& side, const std::string& cell, int limit, int fewest) {
    return side.empty()
               ? say("no piece can reach the objective at {0} by turn {1}: the fastest needs {2}", cell, limit, fewest)
               : say("no piece of {0} can reach the objective at {1} by turn {2}: the fastest needs {3}",
                     in_quotes(side), cell, limit, fewest);
}

} // namespace

void check_objectives(const Battlefield& field, const Game& game, Problems& problems) {
    constexpr double unlimited = 1e9;
    const Board& board = field.board();
    std::map<std::string, Starts> sides;
    for (const Placement& place : board.places) {
        const double speed = place.fields[column::move].number.value_or(unlimited);
        sides[folded(place.fields[column::side].text)][speed].push_back(place.cell);
    }
    const auto limit = as_count(game.turns.number);
    for (const Objective& objective : board.objectives) {
        const std::string& cell = board.cells[objective.cells.front()].id;
        for (const auto& [side, starts] : sides) {
            if (!objective.side.empty() && !same_key(objective.side, side)) {
                continue;
            }
            if (const auto fewest = fewest_turns(field, starts, objective); !fewest) {
                problems.warning("unreachable", objective.place, never_reached(side, cell),
                                 say("open a way to it, or give the objective to the other side"));
            } else if (limit && *fewest > *limit) {
                problems.warning("unreachable", objective.place, reached_late(side, cell, *limit, *fewest),
                                 say("set a piece up nearer, or lengthen the game"));
            }
        }
    }
}

} // namespace pb
