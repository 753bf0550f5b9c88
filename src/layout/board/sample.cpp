// One cell drawn on its own, for legends, tables and loose tiles.
#include "layout/board/board_picture.h"

#include "picture/image.h"
#include "picture/ink.h"

namespace pb {

Picture draw_sample(const Sample& sample, const Board& like, const Rect& box, bool cut, const Workshop& workshop) {
    const Game& game = workshop.game();
    constexpr Cell middle{0, 0};
    Board board;
    board.grid = {like.grid.shape};
    board.theme = like.theme;
    board.ink = like.ink;
    board.frame = BoardFrame::join;
    const Point centre = board.grid.centre(middle);
    board.add({"", middle, centre, game.terrain(sample.name).name});
    const auto add_line = [&](LineType type, double degrees) {
        const Point reach = heading(degrees) * (board.grid.size * 0.8);
        board.lines.push_back(
            {type, {}, {middle}, {centre - reach, centre, centre + reach}, sample.crossing, false, cut ? 1.4 : 1, {}});
    };
    const bool flat = board.grid.shape == CellShape::flat_hex;
    if (sample.crossing) {
        add_line(LineType::river, flat || !board.grid.is_hex() ? 90 : 120);
        add_line(LineType::road, flat ? -30 : 0);
    } else if (sample.line) {
        add_line(*sample.line, flat ? -30 : 0);
    }
    Map map(board, workshop, board.grid.box(middle).grown(4), box.height / board.grid.size);
    Picture drawn;
    drawn.fill(rectangle(map.window), map.theme.paper, Role::background);
    Picture houses = draw_settlements(map);
    for (Picture part :
         {draw_ground(map), draw_slopes(map), draw_water(map), draw_scatter(map), houses, draw_roads(map)}) {
        drawn.place(std::move(part));
    }
    const Transform placing = Transform::mapping(board.grid.box(middle), box.fitting(board.grid.cell_size()));
    const Path outline = polygon(board.grid.corners(middle));
    Picture picture;
    if (const LandmarkType* landmark = find_named(game.landmarks, sample.name);
        landmark != nullptr && find_named(game.terrains, sample.name) == nullptr) {
        if (const SharedImage image = workshop.image(landmark->file)) {
            add_image(picture, image, box.grown(-box.height / 12).fitting(image->size));
        }
        return with_ink(std::move(picture), map.theme.is_line() ? Ink::mono : Ink::full);
    }
    picture.add(Group{share(std::move(drawn)), placing, cut ? std::optional(outline) : std::nullopt});
    picture.stroke(cut ? outline.transformed(placing) : Path{}, {map.theme.grid, 0.16});
    return picture;
}

} // namespace pb
