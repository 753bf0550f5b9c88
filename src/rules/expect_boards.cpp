// The facts that a game declares about the shape of its boards.
#include "rules/expect.h"

namespace pb {

namespace {

/// Each cell's counterpart, or the number of cells if it has none.
CellIndices twins_of(const Board& board, Mirror across) {
    // To a twentieth of a millimetre, from an origin on which no centre lies.
    const auto rounded = [](Point p) {
        return std::pair(std::lround(p.x * 20 + 0.137), std::lround(p.y * 20 + 0.137));
    };
    std::map<std::pair<long, long>, std::size_t> by_centre;
    for (std::size_t n = 0; n < board.cells.size(); ++n) {
        by_centre[rounded(board.cells[n].centre)] = n;
    }
    const Point twice = board.extent().centre() * 2;
    CellIndices twins;
    for (const BoardCell& cell : board.cells) {
        const Point opposite = twice - cell.centre;
        const auto found = by_centre.find(rounded({across == Mirror::top_bottom ? cell.centre.x : opposite.x,
                                                   across == Mirror::left_right ? cell.centre.y : opposite.y}));
        twins.push_back(found == by_centre.end() ? board.cells.size() : found->second);
    }
    return twins;
}

std::optional<Message> asymmetry_at(std::size_t index, const CellIndices& twins, const Board& board) {
    const BoardCell& cell = board.cells[index];
    if (twins[index] == board.cells.size()) {
        return say("expected it to be symmetric, but {0} has no counterpart", cell.id);
    }
    const BoardCell& twin = board.cells[twins[index]];
    if (twin.terrain != cell.terrain) {
        return say("expected it to be symmetric, but {0} is {1} and {2} is {3}", cell.id, cell.terrain, twin.id,
                   twin.terrain);
    }
    if (twin.label != cell.label) {
        return say("expected it to be symmetric, but {0} is labelled {1} and {2} {3}", cell.id, in_quotes(cell.label),
                   twin.id, in_quotes(twin.label));
    }
    const auto is_linked = [&](std::size_t next) { return std::ranges::count(twin.neighbours, twins[next]) > 0; };
    if (!std::ranges::all_of(cell.neighbours, is_linked)) {
        return say("expected it to be symmetric, but {0} has a link that {1} lacks", cell.id, twin.id);
    }
    return std::nullopt;
}

} // namespace

void check_symmetry(const Expectation& expect, const Board& board, Problems& problems) {
    const CellIndices twins = twins_of(board, expect.across);
    const Value& name = expect.source.name;
    for (std::size_t n = 0; n < twins.size(); ++n) {
        if (auto fault = asymmetry_at(n, twins, board)) {
            report_unmet(expect, name.place, say("the board {0}", in_quotes(name.text)), std::move(*fault), problems);
            return;
        }
    }
}

void check_straightness(const Expectation& expect, const Board& board, Problems& problems) {
    constexpr double parallel = 0.9999;
    const CellIndices stops = board.cells_named(expect.through.value, problems);
    if (stops.empty()) {
        return;
    }
    const Point way = unit(board.cells[stops.back()].centre - board.cells[stops.front()].centre);
    const BoardCell* at = &board.cells[stops.front()];
    std::size_t steps = 0;
    for (const std::size_t stop : stops) {
        for (; at != &board.cells[stop]; ++steps) {
            const auto ahead = std::ranges::find_if(at->neighbours, [&](std::size_t next) {
                const Point step = board.cells[next].centre - at->centre;
                return step != Point{} && dot(unit(step), way) > parallel;
            });
            if (ahead == at->neighbours.end()) {
                report_unmet(expect, expect.through.place, {},
                             say("expected a straight line to {0}, but it ends at {1}", board.cells[stop].id, at->id),
                             problems);
                return;
            }
            at = &board.cells[*ahead];
        }
    }
    if (auto breach = breach_of(expect, whole_number(steps))) {
        report_unmet(expect, breach->limit, say("the number of the line's steps"), std::move(breach->message),
                     problems);
    }
}

} // namespace pb
