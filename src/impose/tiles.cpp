#include "impose/tiles.h"

#include "base/printing.h"

namespace pb {
namespace {

constexpr double edge = paper_margin + 0.15;

int parts_needed(double length, double room) {
    return length <= room ? 1 : static_cast<int>(std::ceil((length - tile_overlap) / (room - tile_overlap)));
}

/// Where part `n` of `count` begins. The outer parts have only one overlap, so they show a little more.
double seam(double length, int n, int count) {
    if (n == 0) {
        return 0;
    }
    return n == count ? length : tile_overlap / 2 + (length - tile_overlap) * n / count;
}

} // namespace

Rect Tiling::own(int index) const {
    const int column = index % columns;
    const int row = index / columns;
    return Rect::spanning({seam(board.width, column, columns), seam(board.height, row, rows)},
                          {seam(board.width, column + 1, columns), seam(board.height, row + 1, rows)});
}

std::optional<Tiling> tile(Size board, std::optional<Size> paper) {
    if (!paper) {
        const Size page = Rect::of(board).grown(paper_margin + 1).size();
        return Tiling{board, page, Rect::of(page)};
    }
    std::optional<Tiling> best;
    for (const Size page : {*paper, paper->turned()}) {
        Tiling tiling{board, page, Rect::of(page).grown(-edge)};
        if (board.width > tiling.area.width || board.height > tiling.area.height) {
            (page.height >= page.width ? tiling.area.height : tiling.area.width) -= tile_band;
            if (tiling.area.size().shorter() < 3 * tile_overlap) {
                continue;
            }
            tiling.columns = parts_needed(board.width, tiling.area.width);
            tiling.rows = parts_needed(board.height, tiling.area.height);
        }
        best = !best || tiling.count() < best->count() ? tiling : best;
    }
    return best;
}

} // namespace pb
