#include "layout/board/markings.h"

#include "base/curves.h"
#include "base/limits.h"
#include "game/options.h"
#include "layout/layer.h"
#include "picture/ink.h"

namespace pb {
namespace {

Path cell_shape(const Map& map, const BoardCell& cell) {
    return map.board.of_points ? rectangle(Rect::around(cell.centre, map.grid.cell_size()))
                               : polygon(map.grid.corners(cell.at));
}

std::optional<Rect> box_of(const Map& map, const Settings& marking) {
    const bool complete = marking.require("from", "[0.5, 0.5]") && marking.require("to", "[3.5, 5.5]");
    const auto from = complete ? map.board.position(marking.raw("from"), marking.problems()) : std::nullopt;
    const auto to = complete ? map.board.position(marking.raw("to"), marking.problems()) : std::nullopt;
    return from && to ? std::optional(Rect::spanning(*from, *to)) : std::nullopt;
}

Path net_in(const Rect& box, double mesh) {
    Path net;
    const long columns = std::clamp(std::lround(box.width / mesh), 1L, 500L);
    const long rows = std::clamp(std::lround(box.height / mesh), 1L, 500L);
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

Path rounds_of(const Map& map, const Settings& marking) {
    Path path;
    const double radius = std::abs(marking.number("radius")) * map.grid.size;
    const Point angles = marking.point("angles");
    for (const Point centre :
         marking.require("at", "[[5, 3]]") ? map.board.positions(marking.raw("at"), marking.problems()) : Points{}) {
        const double sweep = std::clamp(angles.y - angles.x, -360.0, 360.0);
        path.add(marking.has("angles") ? Path().arc(centre, radius, angles.x, angles.x + sweep)
                                       : circle(centre, radius));
    }
    return path;
}

Path path_of(const Map& map, const Settings& marking, const std::string& type) {
    if (type == "line") {
        return marking.require("through", "[[1, 1], [5, 1]]")
                   ? polyline(map.board.positions(marking.raw("through"), marking.problems()))
                   : Path{};
    }
    if (is_one_of(type, "arc spot")) {
        return rounds_of(map, marking);
    }
    Path path;
    if (type == "cells") {
        for (const std::size_t cell : marking.require("at", R"(["0101"])")
                                          ? map.board.cells_named(marking.raw("at"), marking.problems())
                                          : std::vector<std::size_t>{}) {
            path.add(cell_shape(map, map.board.cells[cell]));
        }
    } else if (const auto box = type == "stripes" && !marking.has("from") ? map.window : box_of(map, marking)) {
        const int count = type == "stripes" ? std::min(marking.count("count"), 1000) : 1;
        for (int n = 0; n < count; n += 2) {
            path.add(rectangle({box->x + box->width * n / count, box->y, box->width / count, box->height}));
        }
    }
    return path;
}

void draw_layer_marking(const Map& map, const Settings& marking, Picture& picture) {
    const Node& layers = marking.raw("layer");
    if (const auto box = marking.has("at") ? std::nullopt : box_of(map, marking)) {
        picture.place(draw_board_layers(map, layers, *box, {}));
    }
    for (const std::size_t index : map.board.cells_named(marking.raw("at"), marking.problems())) {
        const BoardCell& cell = map.board.cells[index];
        Node fields;
        fields.items = {Node::of_text("id", cell.id), Node::of_text("label", cell.label)};
        picture.place(draw_board_layers(map, layers, Rect::around(cell.centre, map.grid.cell_size()), fields));
    }
}

/// Only a whole board can tell: a cropped one inherits markings that it does not show.
void warn_if_unseen(const Map& map, const Settings& marking, const Path& path) {
    const Rect cells = map.board.extent();
    if (!path.empty() && !map.board.crop && map.window.grown(0.1).contains(cells) &&
        !map.window.joined(cells.grown(3 * map.grid.size)).overlaps(path.bounds().grown(0.1))) {
        marking.problems().warning("off-board", marking.table().place, "this marking lies wholly off the board",
                                   "its places are [column, row] in cells, not in mm");
    }
}

void draw_marking(const Map& map, const Settings& marking, const std::string& type, Picture& picture) {
    const Colour ink = marking.colour("stroke").value_or(map.theme.ink);
    const bool area = is_one_of(type, "stripes cells spot");
    Shape shape{path_of(map, marking, type), marking.colour("fill")};
    warn_if_unseen(map, marking, shape.path);
    if (area && !marking.has("fill")) {
        shape.fill = type == "spot" ? ink : mix(map.theme.paper, black, 0.07);
    }
    if ((!area || marking.has("stroke")) && folded(marking.text("stroke")) != "none") {
        shape.stroke = Stroke{ink, marking.length("stroke_width"), Cap::round, marking.lengths("dash")};
        if (!shape.stroke->dash.empty() &&
            (std::ranges::min(shape.stroke->dash) < 0 || std::ranges::max(shape.stroke->dash) < 0.05)) {
            marking.reject("dash", marking.raw("dash"), "write a dash and a gap, such as [2, 1]");
            shape.stroke->dash.clear();
        }
    }
    const Rect box = shape.path.bounds();
    const auto hatched = type == "cells" && map.board.ink == Ink::mono ? std::optional(shape.path)
                                                                       : std::nullopt; // its colour will not print
    const Role role = type == "stripes" ? Role::background
                      : type == "spot"  ? Role::emblem
                      : shape.fill      ? Role::art
                                        : Role::line;
    picture.add(std::move(shape), role);
    if (hatched) {
        Picture lines;
        lines.stroke(hatching(box, 2.5), {map.theme.ink, 0.1});
        picture.add(Group{share(std::move(lines)), {}, hatched});
    }
    if (type == "goal" && box.area() > 0) {
        picture.stroke(net_in(box, 2.4), {ink, 0.15});
    }
}

} // namespace

Picture draw_markings(const Map& map, const Node& markings, bool under) {
    const Scope scope = map.studio.game().scope();
    Picture picture;
    for (const Node& table : markings.items) {
        const Settings marking(table, options::board_part("marking"), map.studio.problems(), &scope);
        const std::string type = marking.choice("type");
        if (is_one_of(type, "stripes cells") != under) {
            continue;
        }
        type == "layer" ? draw_layer_marking(map, marking, picture) : draw_marking(map, marking, type, picture);
    }
    return picture;
}

Picture draw_links(const Map& map) {
    Path links;
    for (std::size_t n = 0; n < map.board.cells.size(); ++n) {
        for (const std::size_t other : map.board.cells[n].neighbours) {
            links.add(other > n ? segment(map.board.cells[n].centre, map.board.cells[other].centre) : Path{});
        }
    }
    Picture picture;
    picture.stroke(std::move(links), {map.theme.grid, std::max(0.45, map.theme.grid_width), Cap::round});
    return picture;
}

Picture draw_points(const Map& map, double diameter) {
    const Theme& theme = map.theme;
    Picture picture;
    for (const BoardCell& cell : map.board.cells) {
        const bool point = map.board.of_points && diameter > 0;
        if (point) {
            picture.add(Shape{circle(cell.centre, diameter / 2), theme.point,
                              Stroke{theme.ink, std::max(0.45, theme.grid_width)}},
                        Role::emblem);
        }
        if (!cell.label.empty()) {
            const double room = point ? diameter : map.grid.size;
            const TextStyle style{.size = std::max(room * 0.44, points(6) / map.scale),
                                  .weight = 700,
                                  .colour = point ? ink_on(theme.point) : theme.ink,
                                  .font = theme.font,
                                  .align = Align::centre};
            picture.place(
                map.studio.type().label(cell.label, style, cell.centre, std::max(room * 0.85, style.size * 1.4)));
        }
    }
    return picture;
}

Picture draw_board_layers(const Map& map, const Node& layers, const Rect& box, const Node& fields) {
    const Scope outer = map.studio.game().scope();
    const Scope scope = outer.with(fields);
    int layers_left = limits::layers_per_face;
    Picture picture;
    draw_layers(layers.items, {&map.studio, &scope, box, map.window, 0, 1, "the board", 0, &layers_left, board_nesting},
                picture);
    return with_ink(std::move(picture), map.board.frame == BoardFrame::plain ? Ink::full : map.board.ink);
}

} // namespace pb
