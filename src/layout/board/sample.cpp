// One cell drawn on its own, for legends, tables and loose tiles.
#include "layout/board/board_picture.h"

#include "picture/image.h"
#include "picture/ink.h"

namespace pb {

Picture draw_sample(const std::string& kind, const Board& like, const Rect& box, bool cut, const Studio& studio) {
    const Game& game = studio.game();
    constexpr Cell middle{0, 0};
    Board board;
    board.grid = {like.grid.shape};
    board.theme = like.theme;
    board.ink = like.ink;
    board.frame = BoardFrame::join;
    const Point centre = board.grid.centre(middle);
    board.add({"", middle, centre, game.tree["terrain"][kind].key});
    const auto add_line = [&](const std::string& type, double degrees) {
        const Point reach = heading(degrees) * (board.grid.size * 0.8);
        board.lines.push_back({type,
                               {},
                               {middle},
                               {centre - reach, centre, centre + reach},
                               kind == "ford" ? kind : "",
                               false,
                               cut ? 1.4 : 1,
                               {}});
    };
    const bool flat = board.grid.shape == CellShape::flat_hex;
    if (is_one_of(kind, "bridge ford")) {
        add_line("river", flat || !board.grid.is_hex() ? 90 : 120);
        add_line("road", flat ? -30 : 0);
    } else if (is_one_of(kind, "river stream road track railway")) {
        add_line(kind, flat ? -30 : 0);
    }
    Map map(board, studio, board.grid.box(middle).grown(4), box.height / board.grid.size);
    Picture drawn;
    drawn.fill(rectangle(map.window), map.theme.paper, Role::background);
    Picture houses = draw_settlements(map);
    for (Picture part :
         {draw_ground(map), draw_slopes(map), draw_water(map), draw_cover(map), houses, draw_roads(map)}) {
        drawn.place(std::move(part));
    }
    const Transform placing = Transform::mapping(board.grid.box(middle), box.fitting(board.grid.cell_size()));
    const Path outline = polygon(board.grid.corners(middle));
    Picture picture;
    if (const Node* landmark =
            game.tree["terrain"].find(kind) == nullptr ? game.tree["landmark"].find(kind) : nullptr) {
        if (const SharedImage image = studio.image((*landmark)["file"])) {
            add_image(picture, image, box.grown(-box.height / 12).fitting(image->size));
        }
        return with_ink(std::move(picture), map.theme.is_line() ? Ink::mono : Ink::full);
    }
    picture.add(Group{share(std::move(drawn)), placing, cut ? std::optional(outline) : std::nullopt});
    picture.stroke(cut ? outline.transformed(placing) : Path{}, {map.theme.grid, 0.16});
    return picture;
}

} // namespace pb
