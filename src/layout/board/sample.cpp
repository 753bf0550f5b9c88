// One cell drawn on its own, for legends, tables and loose tiles.
#include "layout/board/board_picture.h"

#include "picture/image.h"
#include "picture/ink.h"

namespace pb {
namespace {

constexpr Cell sample_cell{0, 0};

/// Over the upper sides of the cell, so that whatever points to its right lies inside.
MapLine line_along_sample(const Grid& grid, const std::string& kind, double width) {
    constexpr int leftmost_corner = 3;
    MapLine line{LineType::own, {}, {}, {}, {}, false, width, {}, kind};
    for (int k = leftmost_corner; k <= leftmost_corner + grid.sides() / 2; ++k) {
        line.points.push_back(grid.corner(sample_cell, k));
    }
    return line;
}

Board board_of_one_cell(const Sample& sample, const Board& like, bool cut, const Game& game) {
    constexpr double line_reach = 0.8;     // cells
    constexpr double cut_line_width = 1.4; // times the usual, as a cut sample is small
    Board board;
    board.grid = {like.grid.shape};
    board.theme = like.theme;
    board.ink = like.ink;
    board.frame = BoardFrame::join;
    const Point centre = board.grid.centre(sample_cell);
    board.add({"", sample_cell, centre, game.terrain(sample.name).name});
    const auto add_line = [&](LineType type, double degrees) {
        const Point reach = heading(degrees) * (board.grid.size * line_reach);
        board.lines.push_back({type,
                               {},
                               {sample_cell},
                               {centre - reach, centre, centre + reach},
                               sample.crossing,
                               false,
                               cut ? cut_line_width : 1,
                               {}});
    };
    // Each runs from the middle of a side to the middle of the opposite one.
    const double degrees_across = board.grid.shape == CellShape::flat_hex ? -30 : 0;
    const double degrees_down = board.grid.shape == CellShape::pointy_hex ? 120 : 90;
    if (sample.crossing) {
        add_line(LineType::river, degrees_down);
        add_line(LineType::road, degrees_across);
    } else if (const Terrain& own = game.terrain(sample.name); sample.line == LineType::own && own.along_edges) {
        board.lines.push_back(line_along_sample(board.grid, own.name, cut ? cut_line_width : 1));
    } else if (sample.line) {
        add_line(*sample.line, degrees_across);
        if (sample.line == LineType::own) {
            board.lines.back().kind = own.name;
        }
    }
    return board;
}

Picture draw_scenery(Map& map) {
    Picture drawn;
    drawn.fill(rectangle(map.window), map.theme.paper, Role::background);
    Picture houses = draw_settlements(map);
    for (Picture part :
         {draw_ground(map), draw_slopes(map), draw_water(map), draw_scatter(map), houses, draw_roads(map)}) {
        drawn.place(std::move(part));
    }
    return drawn;
}

Picture draw_landmark_sample(const Map& map, const LandmarkType& landmark, const Rect& box) {
    Picture picture;
    if (const SharedImage image = map.workshop.image(landmark.file)) {
        const double margin = box.height / 12;
        add_image(picture, image, box.grown(-margin).fitting(image->size));
    }
    return with_ink(std::move(picture), map.ink_for_art());
}

} // namespace

Picture draw_sample(const Sample& sample, const Board& like, const Rect& box, bool cut, const Workshop& workshop) {
    constexpr double overrun = 4;          // mm
    constexpr double outline_width = 0.16; // mm
    const Game& game = workshop.game();
    const Board board = board_of_one_cell(sample, like, cut, game);
    Map map(board, workshop, board.grid.box(sample_cell).grown(overrun), box.height / board.grid.size);
    Picture drawn = draw_scenery(map);
    if (const LandmarkType* landmark = find_named(game.landmarks, sample.name);
        landmark != nullptr && find_named(game.terrains, sample.name) == nullptr) {
        return draw_landmark_sample(map, *landmark, box);
    }
    const Transform placing = Transform::mapping(board.grid.box(sample_cell), box.fitting(board.grid.cell_size()));
    const Path outline = polygon(board.grid.corners(sample_cell));
    const bool on_outline = game.terrain(sample.name).along_edges;
    if (!on_outline) {
        drawn.place(draw_own_lines(map));
    }
    Picture picture;
    picture.add(Group{share(std::move(drawn)), placing, cut ? std::optional(outline) : std::nullopt});
    if (cut) {
        picture.stroke(outline.transformed(placing), {map.theme.grid, outline_width});
    }
    if (on_outline) {
        picture.place(draw_own_lines(map), placing);
    }
    return picture;
}

} // namespace pb
