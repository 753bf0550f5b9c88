// A point board's points and links, and the labels of any board's cells.
#include "layout/board/markings.h"

namespace pb {
namespace {

double link_width(const Theme& theme) {
    constexpr double thinnest = 0.45; // mm
    return std::max(thinnest, theme.grid_width);
}

Picture draw_cell_label(const Map& map, const BoardCell& cell, double room, Colour colour) {
    constexpr double type_share = 0.44;  // of the room
    constexpr double width_share = 0.85; // of the room
    constexpr double least_width = 1.4;  // ems
    const TextStyle style{.size = std::max(room * type_share, points(least_map_type) / map.scale),
                          .weight = 700,
                          .colour = colour,
                          .font = map.font,
                          .align = Align::centre};
    return map.workshop.type().label(cell.label, style, cell.centre,
                                     std::max(room * width_share, style.size * least_width));
}

} // namespace

Picture draw_links(const Map& map) {
    Path links;
    for (std::size_t n = 0; n < map.board.cells.size(); ++n) {
        for (const std::size_t other : map.board.cells[n].neighbours) {
            if (other > n) {
                links.add(segment(map.board.cells[n].centre, map.board.cells[other].centre));
            }
        }
    }
    Picture picture;
    picture.stroke(std::move(links), {map.theme.grid, link_width(map.theme), Cap::round});
    return picture;
}

Picture draw_points(const Map& map, double diameter) {
    const Theme& theme = map.theme;
    const bool as_points = map.board.of_points && diameter > 0;
    const double label_room = as_points ? diameter : map.grid.size;
    const Colour label_colour = as_points ? ink_on(theme.point) : theme.ink;
    Picture picture;
    for (const BoardCell& cell : map.board.cells) {
        if (as_points) {
            picture.add(Shape{circle(cell.centre, diameter / 2), theme.point, Stroke{theme.ink, link_width(theme)}},
                        Role::emblem);
        }
        if (!cell.label.empty()) {
            picture.place(draw_cell_label(map, cell, label_room, label_colour));
        }
    }
    return picture;
}

} // namespace pb
