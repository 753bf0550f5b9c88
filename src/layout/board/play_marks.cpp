#include "layout/board/play_marks.h"

#include "base/curves.h"
#include "layout/layers/layer.h"
#include "layout/piece/faces.h"
#include "picture/ink.h"

namespace pb {
namespace {

Colour side_colour(const std::string& side, Colour otherwise, const Map& map) {
    return map.theme.is_line() ? black : map.workshop.game().side_colour(side).value_or(otherwise);
}

bool is_second_side(const std::string& side, const Map& map) {
    const std::vector<Side>& sides = map.workshop.game().sides;
    const Side* entry = find_named(sides, side);
    return entry != nullptr && (entry - sides.data()) % 2 == 1;
}

Path border_of(const Map& map, const std::vector<std::size_t>& indices) {
    std::set<Cell> cells;
    for (const std::size_t index : indices) {
        cells.insert(map.board.cells[index].at);
    }
    Path border;
    for (const Points& ring : map.grid.outlines(cells)) {
        border.add(polygon(ring));
    }
    return border;
}

Picture draw_counter(const Placement& place, const Map& map, Point at) {
    const Pieces& pieces = std::get<Pieces>(map.workshop.game().component(place.component)->content);
    const double shrink = std::min(1.0, map.grid.size * 0.92 / std::max(pieces.size.width, pieces.size.height));
    Picture face = PieceFaces(pieces, map.workshop, board_nesting).cut_out(place.row);
    Picture picture;
    picture.place(with_ink(std::move(face),
                           map.theme.is_line() && map.workshop.game().print.ink != Ink::mono ? Ink::mono : Ink::full),
                  Transform::move(at) * Transform::scale(shrink) *
                      Transform::move(Rect::of(pieces.size).centre() * -1));
    return picture;
}

/// A curve through the points, each leg leaving as the last arrived.
Points curve_through(const Points& points, double step) {
    Path path;
    path.move_to(points.front());
    for (std::size_t n = 0; n + 1 < points.size(); ++n) {
        const double pull = distance(points[n], points[n + 1]) / 3;
        path.curve_to(points[n] + direction_at(points, n) * pull, points[n + 1] - direction_at(points, n + 1) * pull,
                      points[n + 1]);
    }
    return resampled(smoothed(path.flattened().front(), 2), step);
}

Picture draw_front(const Points& line, Colour colour, Colour casing, double u) {
    Path teeth;
    for (std::size_t n = 3; n + 2 < line.size(); n += 7) {
        const Point along = direction_at(line, n);
        teeth.add(polygon({line[n] - along * u, line[n] + right_of(along) * (1.9 * u), line[n] + along * u}));
    }
    Picture picture;
    picture.stroke(polyline(line), {casing, 1.5 * u, Cap::round});
    picture.add(Shape{teeth, colour, Stroke{casing, 0.25 * u}}, Role::emblem);
    picture.stroke(polyline(line), {colour, 0.9 * u, Cap::round});
    return picture;
}

} // namespace

Dot dot_of(const Placement& piece, const Map& map) {
    const std::string& side = piece.fields[column::side].text;
    return {piece.badge.letter, piece.badge.meaning, map.workshop.game().side_name(side),
            side_colour(side, piece.badge.colour.value_or(map.theme.ink), map), is_second_side(side, map)};
}

Picture draw_dot(const Dot& dot, const Map& map, Point at, double radius) {
    const bool hollow = dot.ringed && map.theme.is_line();
    Picture picture;
    picture.add(Shape{circle(at, radius * 1.14), white, Stroke{dot.ringed ? dot.colour : white, radius * 0.12}},
                Role::emblem);
    picture.add(Shape{circle(at, radius * (dot.ringed ? 0.9 : 1)), hollow ? white : dot.colour,
                      Stroke{dot.colour, radius * 0.05}},
                Role::emblem);
    const double size = std::max(radius * (character_count(dot.letter) > 1 ? 1.02 : 1.3), points(5.1) / map.scale);
    picture.place(map.workshop.type().label(
        dot.letter,
        {.size = size, .weight = 900, .colour = hollow ? black : ink_on(dot.colour), .align = Align::centre}, at));
    return picture;
}

Picture draw_star(const Value& worth, Colour colour, const Map& map, Point at, double radius) {
    const Path star = polygon(regular_corners(Rect::around(at, {2 * radius, 2 * radius}), 10, 0.76));
    Picture picture;
    picture.stroke(star, {white, radius * 0.3, Cap::round});
    picture.add(
        Shape{star, map.theme.is_line() ? white : Colour::hex(0xffd75e), Stroke{colour, radius * 0.09, Cap::round}},
        Role::emblem);
    const std::string text = as_count(worth.number) && !worth.text.starts_with('+') ? "+" + worth.text : worth.text;
    const double size = std::max(radius * (character_count(text) > 2 ? 0.7 : 0.92), points(5.1) / map.scale);
    picture.place(map.workshop.type().label(
        text,
        {.size = size, .weight = 900, .colour = map.theme.is_line() ? black : dark(colour), .align = Align::centre},
        at));
    return picture;
}

Picture draw_arrow(const Arrow& arrow, const Map& map, double unit) {
    const Colour colour = map.theme.is_line() ? black : arrow.colour;
    const Points line = curve_through(arrow.points, 0.6 * unit);
    if (arrow.type == ArrowType::front) {
        return draw_front(curve_through(arrow.points, 0.85 * unit), colour, white, unit * 1.45);
    }
    const bool attack = arrow.type == ArrowType::attack;
    const std::size_t head = std::min<std::size_t>(attack ? 9 : 8, line.size() / 2);
    const Points shaft(line.begin(), line.end() - static_cast<long>(head));
    const Point barb = right_of(pb::unit(line.back() - shaft.back())) * (static_cast<double>(head) * 0.36 * unit);
    Points outline{shaft.back() - barb, line.back(), shaft.back() + barb};
    for (std::size_t step = 0; attack && step < 2 * shaft.size(); ++step) {
        const bool going = step >= shaft.size();
        const std::size_t n = going ? step - shaft.size() : shaft.size() - 1 - step;
        const double width = std::lerp(0.45, 1.35, static_cast<double>(n) / static_cast<double>(shaft.size())) * unit;
        outline.push_back(shaft[n] + right_of(direction_at(shaft, n)) * (going ? -width : width));
    }
    const bool hollow = map.theme.is_line() && is_second_side(arrow.side, map);
    Picture picture;
    const bool cased =
        map.board.ink == Ink::full || map.board.frame != BoardFrame::plain; // saving ink would turn it dark
    picture.stroke(cased ? polygon(outline) : Path{}, {white, 0.8 * unit, Cap::round});
    if (!attack) {
        picture.stroke(cased ? polyline(shaft) : Path{}, {white, 2 * unit, Cap::round});
        picture.stroke(polyline(shaft), {colour, 1.4 * unit, Cap::butt, {2.6 * unit, 1.2 * unit}});
    }
    picture.add(Shape{polygon(outline), hollow ? white : colour, Stroke{colour, 0.25 * unit, Cap::round}},
                Role::emblem);
    return picture;
}

Picture draw_set_up(Map& map, SetUp style) {
    const double radius = std::max(2.9 * map.unit, 1.6 / map.scale);
    std::map<std::size_t, int> stacked;
    Picture picture;
    for (const Placement& place : style == SetUp::none ? std::vector<Placement>{} : map.board.places) {
        const BoardCell& cell = map.board.cells[place.cell];
        if (map.board.shows(cell)) {
            const Point at =
                cell.centre + Point{1.3, 0.9} * (radius * stacked[place.cell]++ * (style == SetUp::dots ? 1 : 0.3));
            Picture mark =
                style == SetUp::dots ? draw_dot(dot_of(place, map), map, at, radius) : draw_counter(place, map, at);
            map.obstacles.add({style == SetUp::dots ? Rect::around(at, {}) : mark.bounds,
                               style == SetUp::dots ? radius * 1.25 : 0.2, forbidden, false});
            picture.place(std::move(mark));
        }
    }
    return picture;
}

Picture draw_objectives(Map& map) {
    const double radius = std::max(3.1 * map.unit, 2.2 / map.scale);
    Picture picture;
    for (const Objective& objective : map.board.objectives) {
        const auto crowding = [&](std::size_t cell) {
            return map.obstacles.cost(Rect::around(map.board.cells[cell].centre, {radius, radius}));
        };
        const BoardCell& cell = map.board.cells[std::ranges::min(objective.cells, {}, crowding)];
        if (map.board.shows(cell)) {
            const Rect spot = map.claim({radius * 1.8, radius * 1.8}, cell.centre, map.grid.size * 0.4, false);
            picture.place(draw_star(objective.points, side_colour(objective.side, map.theme.accent, map), map,
                                    spot.centre(), radius));
        }
    }
    return picture;
}

Picture draw_borders(const Map& map) {
    const double u = map.unit;
    Picture picture;
    for (const Area& area : map.board.areas) {
        picture.stroke(area.outline ? border_of(map, area.cells) : Path{},
                       {map.theme.ink, 0.4 * u, Cap::round, {1.8 * u, 0.9 * u, 0, 0.9 * u}});
    }
    for (const Objective& objective : map.board.objectives) {
        const Path border = border_of(map, objective.cells);
        picture.stroke(border, {map.theme.is_line() ? white : Colour::hex(0xffd75e), 1.05 * u, Cap::round});
        picture.stroke(border,
                       {side_colour(objective.side, map.theme.accent, map), 0.42 * u, Cap::butt, {1.6 * u, 0.8 * u}});
    }
    return picture;
}

Picture draw_arrows(Map& map) {
    Picture picture;
    for (const Arrow& arrow : map.board.arrows) {
        picture.place(draw_arrow(arrow, map, std::max(map.unit, 0.5 / map.scale)));
        for (const Point p : curve_through(arrow.points, 1.5 * map.unit)) {
            map.obstacles.add({Rect::around(p, {}), 1.8 * map.unit, 40, false});
        }
    }
    return picture;
}

} // namespace pb
