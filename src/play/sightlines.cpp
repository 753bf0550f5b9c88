#include "play/sightlines.h"

namespace pb::play {
namespace {

constexpr int spots_round_board = 5;

/// Counts in half cells, on which the centres of both hexes and squares lie.
struct SpotNumbers {
    const Grid& grid;
    int across = 2 * (grid.columns + spots_round_board);
    int down = 2 * (grid.rows + spots_round_board);
    int stride = 2 * across; ///< so that no offset to the left is taken for one to the right

    [[nodiscard]] int of(Cell cell) const {
        const auto halves = [](double mm, double pitch) {
            return static_cast<int>(std::lround(2 * mm / pitch)) + spots_round_board;
        };
        const Point centre = grid.centre(cell);
        return halves(centre.y, grid.pitch().y) * stride + halves(centre.x, grid.pitch().x);
    }
};

/// Two lines, a hair to each side of the true one, pass through different cells only along an edge.
std::vector<Sightlines::Gate> trace_line(const SpotNumbers& spots, Cell from, Cell to) {
    constexpr int samples_to_a_cell = 64;
    constexpr double hair = 1e-5; // of a cell
    const Grid& grid = spots.grid;
    const Point start = grid.centre(from);
    const Point end = grid.centre(to);
    const Point aside = right_of(unit(end - start)) * (grid.size * hair);
    const int samples = grid.distance(from, to) * samples_to_a_cell;

    std::vector<Sightlines::Gate> gates;
    std::pair<Cell, Cell> last{from, from};
    for (int n = 0; n < samples; ++n) {
        const Point at = between(start, end, (n + 0.5) / samples);
        const std::pair<Cell, Cell> sides{grid.cell_at(at - aside), grid.cell_at(at + aside)};
        const auto& [left, right] = sides;
        if (sides != last && left != from && left != to && right != from && right != to) {
            gates.push_back({spots.of(left) - spots.of(from), spots.of(right) - spots.of(from)});
        }
        last = sides;
    }
    return gates;
}

} // namespace

Sightlines::Sightlines(const Board& board, int range) {
    const Grid& grid = board.grid;
    const SpotNumbers spots{grid};
    for (const BoardCell& cell : board.cells) {
        spots_.push_back(spots.of(cell.at));
    }
    const int count = spots.down * spots.stride;
    spot_count_ = static_cast<std::size_t>(count);
    middle_ = count + spots.across;
    distances_.resize(2 * spot_count_);
    gates_.resize(2 * spot_count_);

    const Cell origin{grid.columns, grid.rows};
    for (int row = 0; row <= 2 * grid.rows; ++row) {
        for (int column = 0; column <= 2 * grid.columns; ++column) {
            const Cell cell{column, row};
            const int number = middle_ + spots.of(cell) - spots.of(origin);
            const auto at = static_cast<std::size_t>(number);
            distances_[at] = grid.distance(origin, cell);
            if (distances_[at] > 1 && distances_[at] <= range) {
                gates_[at] = trace_line(spots, origin, cell);
            }
        }
    }
}

} // namespace pb::play
