// The cells' ids, in each cell or along the board's edges.
#include "layout/board/map.h"

namespace pb {
namespace {

/// At the top of the cell, or further round its edge if a road or a river is there.
Rect id_box(const Map& map, const BoardCell& cell, Size size) {
    constexpr double gap_under_corner = 0.26; // half cells
    constexpr double gap_under_side = 0.085;  // half cells
    // In order of liking, as shares of half a cell and of the way to the top.
    constexpr Point spots[]{{0, -1}, {-0.36, -0.86}, {0.36, -0.86}, {-0.52, -0.5}, {0.52, -0.5}, {-0.64, 0}, {0.64, 0}};
    const double half = map.grid.size / 2;
    const double gap = map.grid.shape == CellShape::pointy_hex ? gap_under_corner : gap_under_side;
    const double top = half - size.height / 2 - half * gap;
    const auto box_at = [&](Point spot) {
        return Rect::around(cell.centre + Point{half * spot.x, top * spot.y}, size);
    };
    for (const Point spot : spots) {
        if (const Rect box = box_at(spot); map.obstacles.cost(box) == 0) {
            return box;
        }
    }
    return box_at(spots[0]);
}

/// Furrows, contours and outlines would run through an id.
void draw_id_backing(const Theme& theme, const Rect& box, Picture& picture) {
    constexpr Size padding{0.3, 0.2}; // mm
    constexpr double opacity = 0.6;
    picture.fill(rectangle(box.grown(padding.width, padding.height), box.height / 2),
                 theme.paper.faded(theme.outlines ? 1 : opacity), Role::background);
}

Picture draw_cell_ids(Map& map) {
    constexpr double usual_type = 5.4;     // points
    constexpr double least_type = 5;       // points
    constexpr Size digit{0.58, 0.8};       // ems
    constexpr double clearance = 0.15;     // mm
    constexpr double usual_room = 0.45;    // cells
    constexpr double shrunken_room = 0.33; // the ids cannot shrink with the map, and would crowd out the ground
    const TextStyle style{.size = map.type_size(usual_type, least_type),
                          .weight = 500,
                          .colour = map.theme.number,
                          .align = Align::centre};
    const double widest = map.grid.size * (map.scale < 1 ? shrunken_room : usual_room);
    Picture picture;
    for (const BoardCell& cell : map.board.cells) {
        const Size size{style.size * digit.width * static_cast<double>(cell.id.size()), style.size * digit.height};
        if (size.width > widest || !map.board.shows(cell)) {
            continue;
        }
        if (const Rect box = id_box(map, cell, size); map.window.contains(box)) {
            map.obstacles.add({box, clearance, forbidden});
            if (!map.board.draws_ground() || (cell.terrain != open_ground && !cell.terrain.empty())) {
                draw_id_backing(map.theme, box, picture);
            }
            for (Item& item : map.workshop.type().label(cell.id, style, box.centre()).items) {
                picture.add(std::move(item));
            }
        }
    }
    return picture;
}

Picture draw_edge_ids(const Map& map) {
    constexpr double usual_type = 8;   // points
    constexpr double beside_row = 1.1; // ems
    const Grid& grid = map.grid;
    const Rect cells = map.board.extent();
    const double size = map.type_size(usual_type);
    const TextStyle style{.size = size, .weight = 600, .colour = map.theme.number, .align = Align::centre};
    Picture picture;
    const auto write = [&](const std::string& text, Point at) {
        picture.place(map.workshop.type().label(text, style, at));
    };
    for (int column = 0; column < grid.columns; ++column) {
        const double x = grid.cell_size().width / 2 + column * grid.pitch().x;
        if (cells.contains(Point{x, cells.centre().y})) {
            const int number = grid.numbered({column, 0}).column;
            const std::string id = grid.numbering.letters ? column_letters(number) : std::to_string(number);
            write(id, {x, cells.y - size});
            write(id, {x, cells.bottom() + size});
        }
    }
    for (int row = 0; row < grid.rows; ++row) {
        const double y = grid.cell_size().height / 2 + row * grid.pitch().y;
        if (cells.contains(Point{cells.centre().x, y})) {
            const std::string id = std::to_string(grid.numbered({0, row}).row);
            write(id, {cells.x - size * beside_row, y});
            write(id, {cells.right() + size * beside_row, y});
        }
    }
    return picture;
}

} // namespace

Picture draw_ids(Map& map) {
    if (map.board.ids == CellIds::edges) {
        return draw_edge_ids(map);
    }
    return map.board.ids == CellIds::cells ? draw_cell_ids(map) : Picture{};
}

} // namespace pb
