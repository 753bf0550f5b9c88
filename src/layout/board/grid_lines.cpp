// The grid and its ids.
#include "layout/board/map.h"

namespace pb {
namespace {

/// At the top of the cell, or further round its edge if a road or a river is there.
Rect id_box(const Map& map, const BoardCell& cell, Size size) {
    const double half = map.grid.size / 2;
    const double top = half - size.height / 2 - half * (map.grid.shape == CellShape::pointy_hex ? 0.26 : 0.085);
    std::optional<Rect> first;
    for (const Point offset : {Point{0, -top}, Point{-half * 0.36, -top * 0.86}, Point{half * 0.36, -top * 0.86},
                               Point{-half * 0.52, -top * 0.5}, Point{half * 0.52, -top * 0.5}, Point{-half * 0.64, 0},
                               Point{half * 0.64, 0}}) {
        const Rect box = Rect::around(cell.centre + offset, size);
        if (map.obstacles.cost(box) == 0) {
            return box;
        }
        first = first.value_or(box);
    }
    return first.value_or(Rect{});
}

void draw_edge_ids(const Map& map, Picture& picture) {
    const Grid& grid = map.grid;
    const Rect cells = map.board.extent();
    const double size = map.type_size(8);
    const TextStyle style{.size = size, .weight = 600, .colour = map.theme.number, .align = Align::centre};
    const auto write = [&](const std::string& text, Point at) {
        picture.place(map.workshop.type().label(text, style, at));
    };
    for (int column = 0; column < grid.columns; ++column) {
        const int number = grid.numbered({column, 0}).column;
        const double x = grid.cell_size().width / 2 + column * grid.pitch().x;
        for (const double y : cells.contains(Point{x, cells.centre().y})
                                  ? std::vector{cells.y - size, cells.bottom() + size}
                                  : std::vector<double>{}) {
            write(grid.numbering.letters ? column_letters(number) : std::to_string(number), {x, y});
        }
    }
    for (int row = 0; row < grid.rows; ++row) {
        const double y = grid.cell_size().height / 2 + row * grid.pitch().y;
        for (const double x : cells.contains(Point{cells.centre().x, y})
                                  ? std::vector{cells.x - size * 1.1, cells.right() + size * 1.1}
                                  : std::vector<double>{}) {
            write(std::to_string(grid.numbered({0, row}).row), {x, y});
        }
    }
}

} // namespace

Picture draw_ids(Map& map) {
    Picture picture;
    if (map.board.ids == CellIds::edges) {
        draw_edge_ids(map, picture);
    }
    const TextStyle style{
        .size = map.type_size(5.4, 5), .weight = 500, .colour = map.theme.number, .align = Align::centre};
    // On a shrunken map the ids cannot shrink too, and would crowd out the ground.
    const double widest = map.grid.size * (map.scale < 1 ? 0.33 : 0.45);
    for (const BoardCell& cell : map.board.cells) {
        const Size size{style.size * 0.58 * static_cast<double>(cell.id.size()), style.size * 0.8};
        if (map.board.ids != CellIds::cells || size.width > widest || !map.board.shows(cell)) {
            continue;
        }
        if (const Rect box = id_box(map, cell, size); map.window.contains(box)) {
            map.obstacles.add({box, 0.15, forbidden});
            if (cell.terrain != open_ground &&
                !cell.terrain.empty()) { // furrows, contours and outlines would run through it
                picture.fill(rectangle(box.grown(0.3, 0.2), box.height / 2),
                             map.theme.paper.faded(map.theme.outlines ? 1 : 0.6), Role::background);
            }
            for (Item& item : map.workshop.type().label(cell.id, style, box.centre()).items) {
                picture.add(std::move(item));
            }
        }
    }
    return picture;
}

Picture draw_grid(const Map& map) {
    const Grid& grid = map.grid;
    const Theme& theme = map.theme;
    const std::set<Cell> woods = map.drawn_as(TerrainLook::wood);
    const int beyond = map.board.frame == BoardFrame::join ? 1 : 0; // the halves of the next module's cells
    const auto is_drawn = [&](Cell cell) { return beyond > 0 || map.board.find(cell) != nullptr; };
    Picture picture;
    for (int column = -beyond; column < grid.columns + beyond; ++column) {
        Path open;
        Path wooded;
        for (int row = -beyond; row < grid.rows + beyond; ++row) {
            const Cell cell{column, row};
            for (int k = 0; is_drawn(cell) && grid.box(cell).overlaps(map.window.grown(1)) && k < grid.sides(); ++k) {
                const Cell next = grid.across(cell, k);
                if (cell < next || !is_drawn(next) || !grid.box(next).overlaps(map.window.grown(1))) {
                    (woods.contains(cell) && woods.contains(next) ? wooded : open)
                        .add(segment(grid.corner(cell, k), grid.corner(cell, k + 1)));
                }
            }
        }
        if (theme.grid_width > 0) { // among trees a line needs a pale ride to show in
            picture.stroke(wooded, {mix(theme.wood, theme.paper, 0.7), theme.grid_width + 0.5 * map.unit, Cap::round});
            picture.stroke(std::move(wooded), {theme.shade(theme.grid, theme.ink, 0.3),
                                               theme.grid_width * std::max(1.0, map.unit), Cap::round});
            picture.stroke(std::move(open), {theme.grid, theme.grid_width, Cap::round});
        }
    }
    return picture;
}

} // namespace pb
