// Single buildings and other landmarks.
#include "layout/board/map.h"

#include "picture/image.h"
#include "picture/ink.h"

namespace pb {

Picture draw_landmarks(Map& map) {
    constexpr double side = 8;        // map units
    constexpr double footprint = 0.8; // of its size
    constexpr double reach = 0.27;    // cells
    Picture picture;
    for (const Landmark& landmark : map.board.landmarks) {
        const BoardCell& cell = map.board.cells[landmark.cell];
        const SharedImage image = map.workshop.image(find_named(map.workshop.game().landmarks, landmark.type)->file);
        if (image && map.board.shows(cell)) {
            const Size size = Rect::of({side * map.unit, side * map.unit}).fitting(image->size).size();
            const Rect spot =
                map.claim({size.width * footprint, size.height * footprint}, cell.centre, map.grid.size * reach);
            Picture drawn;
            add_image(drawn, image, Rect::around(spot.centre(), size));
            picture.place(with_ink(std::move(drawn), map.ink_for_art()));
        }
    }
    return picture;
}

} // namespace pb
