#include "layout/board/markings.h"

#include "base/curves.h"
#include "base/limits.h"
#include "layout/layers/layer.h"
#include "picture/ink.h"

namespace pb {
namespace {

Path cell_shape(const Map& map, const BoardCell& cell) {
    return map.board.of_points ? rectangle(Rect::around(cell.centre, map.grid.cell_size()))
                               : polygon(map.grid.corners(cell.at));
}

Path net_in(const Rect& box, double mesh) {
    constexpr long most_meshes = 500;
    Path net;
    const long columns = std::clamp(std::lround(box.width / mesh), 1L, most_meshes);
    const long rows = std::clamp(std::lround(box.height / mesh), 1L, most_meshes);
    for (long n = 1; n < columns; ++n) {
        const double share = static_cast<double>(n) / static_cast<double>(columns);
        net.add(segment(box.at(share, 0), box.at(share, 1)));
    }
    for (long n = 1; n < rows; ++n) {
        const double share = static_cast<double>(n) / static_cast<double>(rows);
        net.add(segment(box.at(0, share), box.at(1, share)));
    }
    return net;
}

Path rounds_of(const Map& map, const Marking& marking, const Scope& scope) {
    const double radius = std::abs(marking.radius(scope)) * map.grid.size;
    const Point angles = marking.angles ? (*marking.angles)(scope) : Point{};
    const double sweep = std::clamp(angles.y - angles.x, -360.0, 360.0);
    Path path;
    for (const Point centre : marking.points) {
        path.add(marking.angles ? Path().arc(centre, radius, angles.x, angles.x + sweep) : circle(centre, radius));
    }
    return path;
}

/// Every other one of `count`.
Path stripes_in(const Rect& box, int count) {
    Path path;
    for (int n = 0; n < count; n += 2) {
        path.add(rectangle({box.x + box.width * n / count, box.y, box.width / count, box.height}));
    }
    return path;
}

Path path_of(const Map& map, const Marking& marking, const Scope& scope) {
    constexpr int most_stripes = 1000;
    switch (marking.type) {
    case Marking::Type::line: return polyline(marking.points);
    case Marking::Type::arc:
    case Marking::Type::spot: return rounds_of(map, marking, scope);
    case Marking::Type::stripes:
        return stripes_in(marking.box.value_or(map.window), std::min(marking.stripes(scope), most_stripes));
    default: break;
    }
    Path path = marking.box ? rectangle(*marking.box) : Path{};
    for (const std::size_t cell : marking.cells) {
        path.add(cell_shape(map, map.board.cells[cell]));
    }
    return path;
}

void draw_layer_marking(const Map& map, const Marking& marking, Picture& picture) {
    if (marking.box) {
        picture.place(draw_board_layers(map, marking.layers, *marking.box, {}));
    }
    for (const std::size_t index : marking.cells) {
        const BoardCell& cell = map.board.cells[index];
        picture.place(
            draw_board_layers(map, marking.layers, Rect::around(cell.centre, map.grid.cell_size()), cell.fields()));
    }
}

/// Only a whole board can tell: a cropped one inherits markings that it does not show.
void warn_if_unseen(const Map& map, const Marking& marking, const Path& path) {
    constexpr double tolerance = 0.1; // mm
    constexpr double near_miss = 3;   // cells
    const Rect cells = map.board.extent();
    if (!path.empty() && !map.board.crop && map.window.grown(tolerance).contains(cells) &&
        !map.window.joined(cells.grown(near_miss * map.grid.size)).overlaps(path.bounds().grown(tolerance))) {
        map.workshop.problems().warning("off-board", marking.place, say("this marking lies wholly off the board"),
                                        say("its places are [column, row] in cells, not in mm"));
    }
}

bool lies_under_grid(const Marking& marking) {
    return marking.type == Marking::Type::stripes || marking.type == Marking::Type::cells;
}

Role role_of(const Marking& marking, const Shape& shape) {
    if (marking.type == Marking::Type::stripes) {
        return Role::background;
    }
    if (marking.type == Marking::Type::spot) {
        return Role::emblem;
    }
    return shape.fill ? Role::art : Role::line;
}

void draw_marking(const Map& map, const Marking& marking, Picture& picture) {
    constexpr double area_darkening = 0.07;
    constexpr double hatch_gap = 2.5; // mm, as are the rest
    constexpr double hatch_width = 0.1;
    constexpr double net_mesh = 2.4;
    constexpr double net_width = 0.15;
    const Scope scope = map.workshop.scope();
    const std::optional<Colour> stroke = marking.stroke(scope);
    const bool unstroked = stroke && stroke->alpha == 0;
    const Colour ink = unstroked ? map.theme.ink : stroke.value_or(map.theme.ink);
    const bool is_spot = marking.type == Marking::Type::spot;
    const bool area = is_spot || lies_under_grid(marking);

    Shape shape{path_of(map, marking, scope), marking.fill(scope)};
    warn_if_unseen(map, marking, shape.path);
    if (area && !marking.fill.given) {
        shape.fill = is_spot ? ink : mix(map.theme.paper, black, area_darkening);
    }
    if ((!area || marking.stroke.given) && !unstroked) {
        shape.stroke = Stroke{ink, marking.stroke_width(scope), Cap::round, marking.dashes(scope)};
    }
    const Rect box = shape.path.bounds();
    picture.add(shape, role_of(marking, shape));
    if (marking.type == Marking::Type::cells && map.board.ink == Ink::mono) { // its colour will not print
        Picture lines;
        lines.stroke(hatching(box, hatch_gap), {map.theme.ink, hatch_width});
        picture.add(Group{share(std::move(lines)), {}, shape.path});
    }
    if (marking.type == Marking::Type::goal && box.area() > 0) {
        picture.stroke(net_in(box, net_mesh), {ink, net_width});
    }
}

} // namespace

Picture draw_markings(const Map& map, bool under) {
    Picture picture;
    for (const Marking& marking : map.board.markings) {
        if (lies_under_grid(marking) != under) {
            continue;
        }
        if (marking.type == Marking::Type::layer) {
            draw_layer_marking(map, marking, picture);
        } else {
            draw_marking(map, marking, picture);
        }
    }
    return picture;
}

Picture draw_board_layers(const Map& map, const Layers& layers, const Rect& box, const Fields& fields) {
    const Scope scope = map.workshop.scope().with(fields);
    const Message whose = say("the board");
    int layers_left = limits::layers_per_face;
    Picture picture;
    draw_layers(layers, {map.workshop, scope, box, map.window, &whose, &layers_left, 0, board_nesting}, picture);
    return with_ink(std::move(picture), map.board.frame == BoardFrame::plain ? Ink::full : map.board.ink);
}

} // namespace pb
