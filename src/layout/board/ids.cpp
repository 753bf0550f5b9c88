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
    if (std::ranges::count(map.board.lines, LineType::own, &MapLine::type) == 0) {
        return box_at(spots[0]);
    }
    // A ridge or a wall may take all of the edge, and digits cannot be read over it.
    constexpr std::array<Point, 9> others{
        {{0, -0.6}, {0, -1}, {0, 1}, {-0.56, -0.3}, {0.56, -0.3}, {-0.56, 0.4}, {0.56, 0.4}, {0, 0.6}, {0, 0}}};
    return box_at(std::ranges::min(others, {}, [&](Point spot) { return map.obstacles.cost(box_at(spot)); }));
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
    // An oblique line has another number at each edge, which stands by its own cell.
    const auto middle_of = [&](Cell cell) {
        return grid.numbering.oblique != Oblique::none
                   ? grid.centre(cell)
                   : Rect::of(grid.cell_size()).centre() +
                         Point{cell.column * grid.pitch().x, cell.row * grid.pitch().y};
    };
    const auto write_column = [&](Cell cell, double y) {
        if (const double x = middle_of(cell).x; cells.contains(Point{x, cells.centre().y})) {
            const int number = grid.numbered(cell).column;
            write(grid.numbering.letters ? column_letters(number) : std::to_string(number), {x, y});
        }
    };
    const auto write_row = [&](Cell cell, double x) {
        if (const double y = middle_of(cell).y; cells.contains(Point{cells.centre().x, y})) {
            write(std::to_string(grid.numbered(cell).row), {x, y});
        }
    };
    const auto [first, last] = map.board.crop.value_or(std::pair(Cell{}, Cell{grid.columns - 1, grid.rows - 1}));
    for (int column = 0; column < grid.columns; ++column) {
        write_column({column, first.row}, cells.y - size);
        write_column({column, last.row}, cells.bottom() + size);
    }
    for (int row = 0; row < grid.rows; ++row) {
        write_row({first.column, row}, cells.x - size * beside_row);
        write_row({last.column, row}, cells.right() + size * beside_row);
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
