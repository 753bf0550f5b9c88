#include "layout/board/sheet.h"

#include "layout/board/markings.h"
#include "layout/board/play_marks.h"
#include "picture/image.h"
#include "picture/ink.h"

namespace pb {
namespace {

double usual_margin(const Board& board) {
    constexpr double round_map = 1; // mm, as are the others
    constexpr double round_plain = 4;
    constexpr double least_for_ids = 5;
    constexpr double usual_for_ids = 6.2;
    const double least = board.frame == BoardFrame::map ? round_map : round_plain;
    if (board.ids != CellIds::edges) {
        return least;
    }
    return std::max({least, least_for_ids, usual_for_ids * std::min(most_type_growth, board.grid.size / usual_cell)});
}

void warn_if_cropped(const Map& map, const Scan& scan, const Rect& box) {
    const double rows_over = (box.bottom() - map.board.extent().bottom()) / map.grid.pitch().y;
    if (rows_over >= 1) {
        map.workshop.problems().add(
            {Severity::note, "scan-cropped", scan.file.place,
             say("the foot of the scan lies beyond the map, and will not print"),
             say("all of it would fit in {0} rows of cells", map.grid.rows + std::lround(rows_over))});
    }
}

Picture draw_scan(const Map& map, const Scan& scan) {
    constexpr double least_scale = 0.001;
    Picture picture;
    if (const SharedImage image = map.workshop.image(scan.file)) {
        const double grid_width = map.grid.cell_size().width + (map.grid.columns - 1) * map.grid.pitch().x;
        const double width = scan.width.of(grid_width) * std::max(least_scale, scan.scale);
        const Rect box = Rect::of({width, width * image->size.height / image->size.width}).moved(scan.offset);
        if (scan.finished) {
            warn_if_cropped(map, scan, box);
        }
        Picture drawn;
        add_image(drawn, image, box);
        picture.add(Group{share(with_ink(std::move(drawn), map.board.ink == Ink::mono ? Ink::mono : Ink::full)),
                          Transform::rotate(scan.rotate, box.centre()),
                          {},
                          scan.opacity});
    }
    return picture;
}

/// Pales the ground outside the cells, so that nobody takes half a hex for a whole one.
Picture draw_veil(const Map& map, bool irregular) {
    std::set<Cell> cells;
    for (const BoardCell& cell : map.board.cells) {
        if (map.board.shows(cell)) {
            cells.insert(cell.at);
        }
    }
    Path outside = rectangle(map.window.grown(1));
    for (const Points& ring : map.grid.outlines(cells)) {
        outside.add(polygon(ring));
    }
    Picture picture;
    if (irregular || !map.theme.is_line()) {
        constexpr double paling = 0.6;
        const Colour veil = map.theme.shade(map.theme.paper, white, paling).faded(irregular ? 1 : 0.5);
        picture.add(Shape{std::move(outside), veil, std::nullopt, true}, Role::background);
    }
    return picture;
}

/// On a board of modules: their seams, and a line round each loose tile.
Picture draw_modules(const Map& map) {
    if (map.board.modules.empty()) {
        return {};
    }
    constexpr double seam_width = 0.3; // printed mm
    Picture picture;
    for (const Module& entry : map.board.modules) {
        const Component& component = *map.workshop.game().component(entry.name);
        const auto& module = std::get<Board>(component.content);
        const Rect own = window_of(module, map.workshop);
        const Transform placing = Transform::move(map.grid.centre(entry.corner)) *
                                  Transform::scale(map.grid.size / module.grid.size) *
                                  Transform::move(module.grid.centre({}) * -1);
        picture.stroke(rectangle(placing(own)),
                       {map.theme.ink, seam_width / map.scale, Cap::butt, {2 / map.scale, 1 / map.scale}});
    }
    for (const std::size_t cell : map.board.tiled) {
        picture.stroke(polygon(map.grid.corners(map.board.cells[cell].at)),
                       {map.theme.ink, seam_width / map.scale, Cap::round});
    }
    return picture;
}

/// A plain board's margin is kept for other things, so a line that runs off the board stops at the cells' edge.
Picture kept_off_margin(Picture lines, const Board& board) {
    if (board.frame != BoardFrame::plain || !board.margin || board.lines.empty()) {
        return lines;
    }
    Picture clipped;
    clipped.add(Group{share(std::move(lines)), {}, rectangle(board.extent())});
    return clipped;
}

/// The ground and all that stands on it, under the grid.
void paint_land(Map& map, Picture houses, Picture& sheet) {
    const Board& board = map.board;
    sheet.fill(rectangle(map.window), map.theme.paper, Role::background);
    if (board.scan) {
        sheet.place(draw_scan(map, *board.scan));
    }
    if (!board.draws_ground()) {
        sheet.place(draw_markings(map, true));
        return;
    }
    map.theme.texture = map.theme.texture && !board.scan && board.frame != BoardFrame::plain;
    sheet.place(draw_ground(map));
    sheet.place(draw_markings(map, true));
    sheet.place(draw_slopes(map));
    sheet.place(kept_off_margin(draw_water(map), map.board));
    sheet.place(draw_scatter(map));
    sheet.place(std::move(houses));
    // Roads run on to the frame, unless the board has an outline of its own.
    const bool irregular =
        board.cells.size() < static_cast<std::size_t>(map.grid.columns) * static_cast<std::size_t>(map.grid.rows);
    if (irregular) {
        sheet.place(kept_off_margin(draw_roads(map), map.board));
    }
    if (board.frame == BoardFrame::map && !board.scan) {
        sheet.place(draw_veil(map, irregular));
    }
    if (!irregular) {
        sheet.place(kept_off_margin(draw_roads(map), map.board));
    }
}

/// The grid, and the other lines that the players go by.
void paint_lines_of_play(const Map& map, Picture& sheet) {
    constexpr double usual_point = 0.4; // cells
    sheet.place(map.board.of_points ? draw_links(map) : draw_grid(map));
    sheet.place(draw_markings(map, false));
    sheet.place(draw_points(map, map.board.point_size.value_or(map.grid.size * usual_point)));
    sheet.place(draw_borders(map));
    if (map.board.draws_ground()) { // an objective's border must not hide a wall, or its gate
        sheet.place(kept_off_margin(draw_own_lines(map), map.board));
    }
    sheet.place(draw_modules(map));
}

} // namespace

Rect window_of(const Board& board, const Workshop& workshop) {
    const Rect cells = board.extent();
    if (board.frame == BoardFrame::join) {
        return board.grid.is_hex() ? board.grid.module_window() : cells;
    }
    if (board.frame != BoardFrame::plain || !board.margin) {
        return cells.grown(usual_margin(board));
    }
    // A margin shrinks a box, so it is measured on one that is too large to vanish.
    constexpr double ample = 5000; // mm
    const Rect large = cells.grown(ample);
    const Rect inner = (*board.margin)(workshop.scope(), large);
    return Rect::spanning(cells.origin() - (inner.origin() - large.origin()),
                          cells.at(1, 1) + (large.at(1, 1) - inner.at(1, 1)));
}

// What must not be hidden is placed first, and the scenery last; they are painted the other way round.
Picture draw_sheet(Map& map, SetUp set_up) {
    const Board& board = map.board;
    Picture numbers = draw_ids(map);
    Picture pieces = draw_set_up(map, set_up);
    Picture landmarks = draw_landmarks(map);
    Picture arrows = draw_arrows(map);
    Picture houses = board.draws_ground() ? draw_settlements(map) : Picture{};
    Picture objectives = draw_objectives(map);
    Picture names = draw_names(map);
    Picture sheet;
    paint_land(map, std::move(houses), sheet);
    paint_lines_of_play(map, sheet);
    Picture over;
    for (Picture* part : {&landmarks, &numbers, &arrows, &pieces, &objectives, &names}) {
        over.place(std::move(*part));
    }
    sheet.place(draw_board_layers(map, board.layers, window_of(board, map.workshop), {}));
    sheet.place(std::move(over));
    Picture shown = cull(sheet, map.window);
    Picture clipped;
    clipped.add(
        Group{share(board.frame == BoardFrame::plain ? with_ink(std::move(shown), board.ink) : std::move(shown)),
              {},
              rectangle(map.window)});
    return clipped;
}

} // namespace pb
