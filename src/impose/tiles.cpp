#include "impose/tiles.h"

#include <limits>

namespace pb {
namespace {

constexpr double room_for_outline = 0.15;
constexpr double seam_step = 0.5;

int parts_needed(double length, double room) {
    return length <= room ? 1 : static_cast<int>(std::ceil((length - tile_overlap) / (room - tile_overlap)));
}

/// An obstacle as one axis sees it.
struct Reach {
    double from = 0;
    double to = 0;
    double weight = 0;
};

struct Seams {
    std::vector<double> at; ///< with both ends of the board
    double cost = 0;
};

double cost_of_seam(double at, double even, const std::vector<Reach>& obstacles) {
    constexpr double for_each_mm_uneven = 1e-3;
    double cost = std::abs(at - even) * for_each_mm_uneven;
    for (const Reach& obstacle : obstacles) {
        cost += at > obstacle.from && at < obstacle.to ? obstacle.weight : 0;
    }
    return cost;
}

/// The cheapest seams with which no part, with its overlaps, is longer than `room`.
Seams choose_seams(double length, double room, int count, const std::vector<Reach>& obstacles) {
    constexpr double rounding = 1e-6;
    // The outer parts have only one overlap, so they show a little more.
    const double inner = length - tile_overlap;
    const double most = room - tile_overlap;
    const int steps = static_cast<int>(std::min(most * count - inner, inner / count / 2) / seam_step);
    std::vector<Seams> ways{{{tile_overlap / 2}, 0}};
    for (int n = 1; n <= count; ++n) {
        const double even = tile_overlap / 2 + inner * n / count;
        const int leeway = n < count ? steps : 0;
        std::vector<Seams> longer;
        for (int step = -leeway; step <= leeway; ++step) {
            const double at = even + step * seam_step;
            const auto cost_so_far = [&](const Seams& way) {
                const double shown = at - way.at.back();
                return shown <= most + rounding && shown >= tile_overlap ? way.cost
                                                                         : std::numeric_limits<double>::max();
            };
            const Seams& best = *std::ranges::min_element(ways, {}, cost_so_far);
            if (step == 0 || cost_so_far(best) == best.cost) {
                longer.push_back(best);
                longer.back().at.push_back(at);
                longer.back().cost += n < count ? cost_of_seam(at, even, obstacles) : 0;
            }
        }
        ways = std::move(longer);
    }
    ways.front().at.front() = 0;
    ways.front().at.back() = length;
    return ways.front();
}

/// Returns their cost.
double set_seams(Tiling& tiling, const std::vector<SeamObstacle>& obstacles) {
    std::vector<Reach> wide;
    std::vector<Reach> tall;
    for (const auto& [box, weight] : obstacles) {
        wide.push_back({box.x, box.right(), weight});
        tall.push_back({box.y, box.bottom(), weight});
    }
    const Seams across = choose_seams(tiling.board.width, tiling.area.width, tiling.columns, wide);
    const Seams down = choose_seams(tiling.board.height, tiling.area.height, tiling.rows, tall);
    tiling.across = across.at;
    tiling.down = down.at;
    return across.cost + down.cost;
}

} // namespace

Rect Tiling::own(int index) const {
    const auto column = static_cast<std::size_t>(index % columns);
    const auto row = static_cast<std::size_t>(index / columns);
    return Rect::spanning({across[column], down[row]}, {across[column + 1], down[row + 1]});
}

std::optional<Tiling> tile(Size board, const SheetLayout& layout, const std::vector<SeamObstacle>& obstacles) {
    if (!layout.paper) {
        const Size page = Rect::of(board).grown(layout.margin.x + 1, layout.margin.y + 1).size();
        return Tiling{board, page, Rect::of(page), 1, 1, {0, board.width}, {0, board.height}};
    }
    constexpr double worth_turning = 1;
    std::optional<Tiling> best;
    double least_cost = 0;
    for (const Size page : layout.pages_of(*layout.paper)) {
        Tiling tiling{board, page, Rect::of(page).grown(-layout.margin.x, -layout.margin.y).grown(-room_for_outline)};
        if (board.width > tiling.area.width || board.height > tiling.area.height) {
            (page.height >= page.width ? tiling.area.height : tiling.area.width) -= tile_band;
            if (tiling.area.size().shorter() < 3 * tile_overlap) {
                continue;
            }
            tiling.columns = parts_needed(board.width, tiling.area.width);
            tiling.rows = parts_needed(board.height, tiling.area.height);
        }
        const double cost = set_seams(tiling, obstacles);
        if (!best || tiling.count() < best->count() ||
            (tiling.count() == best->count() && cost < least_cost - worth_turning)) {
            best = std::move(tiling);
            least_cost = cost;
        }
    }
    return best;
}

} // namespace pb
