#include "layout/board/board_picture.h"

#include "layout/board/markings.h"
#include "layout/board/play_marks.h"
#include "picture/image.h"
#include "picture/ink.h"

namespace pb {
namespace {

constexpr double frame_width = 2.6;

/// The part of the plane that the board shows. A module is cut so that, side by side, its halves make whole cells.
Rect window_of(const Board& board, const Workshop& workshop) {
    const Rect cells = board.extent();
    const Grid& grid = board.grid;
    if (board.frame == BoardFrame::join && grid.is_hex()) {
        const Point half = Rect::of(grid.cell_size()).centre();
        return grid.shape == CellShape::flat_hex
                   ? Rect{half.x, 0, (grid.columns - 1) * grid.pitch().x, grid.rows * grid.size}
                   : Rect{0, half.y, grid.columns * grid.size, (grid.rows - 1) * grid.pitch().y};
    }
    const double for_ids = board.ids == CellIds::edges ? std::max(5.0, 6.2 * std::min(1.6, grid.size / 19)) : 0;
    if (board.frame != BoardFrame::plain || !board.margin) {
        const double least = board.frame == BoardFrame::map ? 1.0 : 4.0;
        return cells.grown(board.frame == BoardFrame::join ? 0 : std::max(for_ids, least));
    }
    const Rect large = cells.grown(5000);
    const Rect inner = (*board.margin)(workshop.scope(), large);
    return Rect::spanning(cells.origin() - (inner.origin() - large.origin()),
                          cells.at(1, 1) + (large.at(1, 1) - inner.at(1, 1)));
}

Picture draw_scan(const Map& map, const Scan& scan) {
    Picture picture;
    if (const SharedImage image = map.workshop.image(scan.file)) {
        const double grid_width = map.grid.cell_size().width + (map.grid.columns - 1) * map.grid.pitch().x;
        const double width = scan.width.of(grid_width) * std::max(0.001, scan.scale);
        const Rect box = Rect::of({width, width * image->size.height / image->size.width}).moved(scan.offset);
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
        picture.add(Shape{std::move(outside), map.theme.shade(map.theme.paper, white, 0.6).faded(irregular ? 1 : 0.5),
                          std::nullopt, true},
                    Role::background);
    }
    return picture;
}

/// On a board of modules: their seams, and a line round each loose tile.
Picture draw_modules(const Map& map) {
    Picture picture;
    for (const Module& entry : map.board.modules) {
        const Component& component = *map.workshop.game().component(entry.name);
        const auto& module = std::get<Board>(component.content);
        const Rect own = window_of(module, map.workshop);
        const Transform placing = Transform::move(map.grid.centre(entry.corner)) *
                                  Transform::scale(map.grid.size / module.grid.size) *
                                  Transform::move(module.grid.centre({}) * -1);
        picture.stroke(rectangle(placing(own)),
                       {map.theme.ink, 0.3 / map.scale, Cap::butt, {2 / map.scale, 1 / map.scale}});
    }
    for (const std::size_t cell : map.board.modules.empty() ? std::vector<std::size_t>{} : map.board.tiled) {
        picture.stroke(polygon(map.grid.corners(map.board.cells[cell].at)),
                       {map.theme.ink, 0.3 / map.scale, Cap::round});
    }
    return picture;
}

/// What must not be hidden is placed first, and the scenery last; they are painted the other way round.
Picture draw_sheet(Map& map, SetUp set_up) {
    const Board& board = map.board;
    Picture numbers = draw_ids(map);
    Picture pieces = draw_set_up(map, set_up);
    Picture landmarks = draw_landmarks(map);
    Picture arrows = draw_arrows(map);
    Picture houses = draw_settlements(map);
    Picture objectives = draw_objectives(map);
    Picture names = draw_names(map);
    const bool scanned = board.scan.has_value();
    Picture sheet;
    sheet.fill(rectangle(map.window), map.theme.paper, Role::background);
    sheet.place(board.scan ? draw_scan(map, *board.scan) : Picture{});
    map.theme.texture = map.theme.texture && !scanned && board.frame != BoardFrame::plain;
    sheet.place(draw_ground(map));
    sheet.place(draw_markings(map, true));
    sheet.place(draw_slopes(map));
    sheet.place(draw_water(map));
    sheet.place(draw_scatter(map));
    sheet.place(std::move(houses));
    const bool irregular =
        board.cells.size() < static_cast<std::size_t>(map.grid.columns) * static_cast<std::size_t>(map.grid.rows);
    sheet.place(irregular ? draw_roads(map) : Picture{});
    sheet.place(board.frame == BoardFrame::map && !scanned ? draw_veil(map, irregular) : Picture{});
    sheet.place(irregular ? Picture{} : draw_roads(map));
    sheet.place(board.of_points ? draw_links(map) : draw_grid(map));
    sheet.place(draw_markings(map, false));
    sheet.place(draw_points(map, board.point_size.value_or(map.grid.size * 0.4)));
    sheet.place(draw_borders(map));
    sheet.place(draw_modules(map));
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

void draw_neat_line(const Theme& theme, const Rect& outer, const Rect& inner, Picture& picture) {
    picture.stroke(rectangle(outer.grown(-0.45)), {theme.ink, theme.hachures ? 0.9 : 0.4});
    picture.stroke(rectangle(inner), {theme.ink, 0.22});
}

Panel draw_view(const Component& component, const BoardView& view, const Workshop& workshop) {
    const auto& board = std::get<Board>(component.content);

    const Rect window = view.part.value_or(window_of(board, workshop));
    const double scale = std::clamp(Rect::of(view.room).fitting(window.size()).width / window.width, 0.01, 1.0);
    Map map(board, workshop, window, scale);
    // A counter's numbers are too small to read on a map that has shrunk.
    const bool dots = board.set_up == SetUp::counters && scale < 0.65 && board.frame != BoardFrame::plain;
    const SetUp set_up = view.set_up.value_or(dots ? SetUp::dots : board.set_up);
    Panel panel{{}, {window.width * scale, window.height * scale}};
    panel.picture.place(draw_sheet(map, set_up), Transform::mapping(window, Rect::of(panel.size)));
    panel.picture.stroke(rectangle(Rect::of(panel.size)),
                         {board.frame == BoardFrame::plain ? soft_black : map.theme.ink, 0.3});
    if (view.legend) {
        map.scale = 1;
        Panel legend = draw_legend(map, set_up, panel.size.width);
        panel.picture.place(std::move(legend.picture), Transform::move({0, panel.size.height + 1.5}));
        panel.size.height += legend.size.height + 1.5;
    }
    return panel;
}

/// The neat line and the strip under a map, with where the board goes in them.
std::pair<Panel, Point> draw_surround(const Map& map, const Component& component) {
    if (map.board.frame != BoardFrame::map) {
        return {{{}, map.window.size()}, {}};
    }
    constexpr double narrowest = 90;
    const double width = std::max(map.window.width, map.board.furniture.shown ? narrowest : 0);
    Panel strip = map.board.furniture.shown ? draw_furniture(map, component, width - 2) : Panel{};
    const double below = strip.picture.empty() ? 0 : strip.size.height + 3.4;
    Panel panel{{}, {width + 2 * frame_width, map.window.height + below + 2 * frame_width}};
    const Point corner{(panel.size.width - map.window.width) / 2, frame_width};
    panel.picture.fill(rectangle(Rect::of(panel.size)), map.theme.paper, Role::background);
    panel.picture.place(std::move(strip.picture),
                        Transform::move({frame_width + 1, frame_width + map.window.height + 2.6}));
    return {std::move(panel), corner};
}

} // namespace

BoardSheet measure_board(const Component& component, const Workshop& workshop) {
    const auto& board = std::get<Board>(component.content);

    const Map map(board, workshop, window_of(board, workshop));
    const auto [surround, corner] = draw_surround(map, component);
    return {surround.size, corner - map.window.origin()};
}

Panel draw_board(const Component& component, const Workshop& workshop) {
    const auto& board = std::get<Board>(component.content);

    Map map(board, workshop, window_of(board, workshop));
    auto [panel, corner] = draw_surround(map, component);
    panel.picture.place(draw_sheet(map, board.set_up), Transform::move(corner - map.window.origin()));
    if (board.frame == BoardFrame::map) {
        draw_neat_line(map.theme, Rect::of(panel.size), Rect::of(map.window.size()).moved(corner), panel.picture);
    }
    return std::move(panel);
}

Panel draw_board(const Component& component, const BoardView& view, const Workshop& workshop) {
    const Rect part = view.part.value_or(Rect{});
    const int set_up = view.set_up ? static_cast<int>(*view.set_up) : -1;
    std::string key = "board " + component.name + " " + std::to_string(set_up) + (view.legend ? " with legend" : "");
    for (const double measure : {view.room.width, view.room.height, part.x, part.y, part.width, part.height}) {
        key += " " + std::to_string(measure);
    }
    const auto& [panel, found] = workshop.once(key, [&] {
        Problems problems;
        Panel drawn = draw_view(component, view, workshop.reporting_to(problems));
        return std::pair(std::move(drawn), problems.sorted());
    });
    for (const Problem& problem : found) {
        workshop.problems().add(problem);
    }
    return panel;
}

} // namespace pb
