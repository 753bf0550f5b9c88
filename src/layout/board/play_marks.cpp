#include "layout/board/play_marks.h"

#include "base/curves.h"
#include "layout/layers/layer.h"
#include "layout/piece/faces.h"
#include "picture/ink.h"

namespace pb {
namespace {

/// The smallest letter on a dot or a star, in printed points.
constexpr double least_mark_type = 5.1;

Colour objective_fill(const Theme& theme) {
    constexpr Colour gold = Colour::hex(0xffd75e);
    return theme.is_line() ? white : gold;
}

Colour side_colour(const std::string& side, Colour otherwise, const Map& map) {
    return map.theme.is_line() ? black : map.workshop.game().side_colour(side).value_or(otherwise);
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
    constexpr double largest = 0.92; // cells
    const Pieces& pieces = std::get<Pieces>(map.workshop.game().component(place.component)->content);
    const double shrink = std::min(1.0, map.grid.size * largest / std::max(pieces.size.width, pieces.size.height));
    Picture face = PieceFaces(pieces, map.workshop, board_nesting).cut_out(place.row);
    Picture picture;
    picture.place(with_ink(std::move(face),
                           map.theme.is_line() && map.workshop.game().print.ink != Ink::mono ? Ink::mono : Ink::full),
                  Transform::move(at) * Transform::scale(shrink) *
                      Transform::move(Rect::of(pieces.size).centre() * -1));
    return picture;
}

/// As a counter shows it.
Picture draw_side_mark(const Value& mark, Colour ink, const Rect& box, const Map& map) {
    constexpr Size usual{2.2, 2.2}; // mm
    const Fields fields{{{std::string(column::mark), mark}, {"ink", {to_hex(ink)}}}};
    Picture picture;
    if (const Template* layout = find_named(map.workshop.game().templates, "side-mark")) {
        picture.place(draw_face(*layout, usual, 0, map.workshop.scope().with(fields), {}, map.workshop, board_nesting),
                      Transform::mapping(Rect::of(usual), box));
    }
    return picture;
}

/// The letter over its side's mark, or the mark alone.
Picture draw_marked_dot(const Dot& dot, const Map& map, Point at, double radius) {
    constexpr double casing = 1.12; // radii, as are the others
    constexpr double edge_width = 0.1;
    constexpr double letter_above = 0.27;
    constexpr double one_letter = 1.12;
    constexpr double two_letters = 0.92;
    constexpr double mark_below = 0.52;
    constexpr double mark_width = 0.54;
    constexpr double lone_mark_width = 0.95;
    const Colour ground = dot.ringed && map.theme.is_line() ? white : dot.colour;
    const Colour ink = ground == white ? black : ink_on(ground);
    Picture picture;
    picture.fill(circle(at, radius * casing), white, Role::emblem);
    picture.add(Shape{circle(at, radius * (1 - edge_width / 2)), ground, Stroke{dot.colour, radius * edge_width}},
                Role::emblem);
    const double width = radius * (dot.letter.empty() ? lone_mark_width : mark_width);
    const Point below{0, dot.letter.empty() ? 0 : radius * mark_below};
    picture.place(draw_side_mark(dot.mark, ink, Rect::around(at + below, {width, width}), map));
    const double type = character_count(dot.letter) > 1 ? two_letters : one_letter;
    const double size = std::max(radius * type, points(least_mark_type) / map.scale);
    picture.place(map.workshop.type().label(dot.letter,
                                            {.size = size, .weight = 900, .colour = ink, .align = Align::centre},
                                            at - Point{0, radius * letter_above}));
    return picture;
}

} // namespace

bool is_second_side(const std::string& side, const Map& map) {
    const Side* entry = find_named(map.workshop.game().sides, side);
    return entry != nullptr && entry->light;
}

Dot dot_of(const Placement& piece, const Map& map) {
    const std::string& side = piece.fields[column::side].text;
    return {piece.badge.letter,
            piece.badge.meaning,
            map.workshop.game().side_name(side),
            side_colour(side, piece.badge.colour.value_or(map.theme.ink), map),
            is_second_side(side, map),
            piece.badge.mark};
}

Picture draw_dot(const Dot& dot, const Map& map, Point at, double radius) {
    if (!dot.mark.blank()) {
        return draw_marked_dot(dot, map, at, radius);
    }
    constexpr double ring = 1.14; // radii, as are the others
    constexpr double ring_width = 0.12;
    constexpr double disc_in_ring = 0.9;
    constexpr double edge_width = 0.05;
    constexpr double one_letter = 1.3;
    constexpr double two_letters = 1.02;
    const bool hollow = map.theme.is_line() && (dot.ringed || dot.colour == white);
    Picture picture;
    picture.add(Shape{circle(at, radius * ring), white, Stroke{dot.ringed ? dot.colour : white, radius * ring_width}},
                Role::emblem);
    picture.add(Shape{circle(at, radius * (dot.ringed ? disc_in_ring : 1)), hollow ? white : dot.colour,
                      Stroke{dot.colour, radius * edge_width}},
                Role::emblem);
    const double type = character_count(dot.letter) > 1 ? two_letters : one_letter;
    const double size = std::max(radius * type, points(least_mark_type) / map.scale);
    picture.place(map.workshop.type().label(
        dot.letter,
        {.size = size, .weight = 900, .colour = hollow ? black : ink_on(dot.colour), .align = Align::centre}, at));
    return picture;
}

Picture draw_star(const Value& worth, Colour colour, const Map& map, Point at, double radius) {
    constexpr int rays = 10;
    constexpr double notch = 0.76; // radii, as are the rest
    constexpr double casing_width = 0.3;
    constexpr double edge_width = 0.09;
    constexpr double short_text = 0.92;
    constexpr double long_text = 0.7;
    const Path star = polygon(regular_corners(Rect::around(at, {2 * radius, 2 * radius}), rays, notch));
    Picture picture;
    picture.stroke(star, {white, radius * casing_width, Cap::round});
    picture.add(Shape{star, objective_fill(map.theme), Stroke{colour, radius * edge_width, Cap::round}}, Role::emblem);
    const std::string text = as_count(worth.number) && !worth.text.starts_with('+') ? "+" + worth.text : worth.text;
    const double type = character_count(text) > 2 ? long_text : short_text;
    const double size = std::max(radius * type, points(least_mark_type) / map.scale);
    picture.place(map.workshop.type().label(
        text,
        {.size = size, .weight = 900, .colour = map.theme.is_line() ? black : dark(colour), .align = Align::centre},
        at));
    return picture;
}

Picture draw_set_up(Map& map, SetUp style) {
    if (style == SetUp::none) {
        return {};
    }
    constexpr double usual_radius = 2.9;      // map units
    constexpr double least_radius = 1.6;      // printed mm
    constexpr Point stack_step{1.3, 0.9};     // radii
    constexpr double counter_step = 0.3;      // of a dot's step
    constexpr double dot_clearance = 1.25;    // radii
    constexpr double room_for_mark = 1.17;    // radii
    constexpr double marked_clearance = 1.14; // of that
    constexpr double counter_clearance = 0.2; // mm
    const double radius = std::max(usual_radius * map.unit, least_radius / map.scale);
    std::map<std::size_t, int> stacked;
    Picture picture;
    for (const Placement& place : map.board.places) {
        const BoardCell& cell = map.board.cells[place.cell];
        if (!map.board.shows(cell)) {
            continue;
        }
        const int under = stacked[place.cell]++;
        if (style == SetUp::dots) {
            const Point at = cell.centre + stack_step * (radius * under);
            const double own_radius = place.badge.mark.blank() ? radius : radius * room_for_mark;
            map.obstacles.add({Rect::around(at, {}), std::max(radius * dot_clearance, own_radius * marked_clearance),
                               forbidden, false});
            picture.place(draw_dot(dot_of(place, map), map, at, own_radius));
        } else {
            Picture counter = draw_counter(place, map, cell.centre + stack_step * (radius * under * counter_step));
            map.obstacles.add({counter.bounds, counter_clearance, forbidden, false});
            picture.place(std::move(counter));
        }
    }
    return picture;
}

Picture draw_objectives(Map& map) {
    constexpr double usual_radius = 3.1; // map units
    constexpr double least_radius = 2.2; // printed mm
    constexpr double footprint = 1.8;    // radii
    constexpr double reach = 0.4;        // cells
    const double radius = std::max(usual_radius * map.unit, least_radius / map.scale);
    Picture picture;
    for (const Objective& objective : map.board.objectives) {
        const auto crowding = [&](std::size_t cell) {
            return map.obstacles.cost(Rect::around(map.board.cells[cell].centre, {radius, radius}));
        };
        const BoardCell& cell = map.board.cells[std::ranges::min(objective.cells, {}, crowding)];
        if (map.board.shows(cell)) {
            const Rect spot =
                map.claim({radius * footprint, radius * footprint}, cell.centre, map.grid.size * reach, false);
            picture.place_unbroken(draw_star(objective.points, side_colour(objective.side, map.theme.accent, map), map,
                                             spot.centre(), radius));
        }
    }
    return picture;
}

Picture draw_borders(const Map& map) {
    constexpr double area_width = 0.4; // map units, as are the others
    constexpr double objective_width = 0.42;
    constexpr double casing_width = 1.05;
    const double u = map.unit;
    const std::vector<double> dash_and_dot{1.8 * u, 0.9 * u, 0, 0.9 * u};
    const std::vector<double> dashes{1.6 * u, 0.8 * u};
    Picture picture;
    for (const Area& area : map.board.areas) {
        if (area.outline) {
            picture.stroke(border_of(map, area.cells), {map.theme.ink, area_width * u, Cap::round, dash_and_dot});
        }
    }
    for (const Objective& objective : map.board.objectives) {
        const Path border = border_of(map, objective.cells);
        picture.stroke(border, {objective_fill(map.theme), casing_width * u, Cap::round});
        picture.stroke(border,
                       {side_colour(objective.side, map.theme.accent, map), objective_width * u, Cap::butt, dashes});
    }
    return picture;
}

void reserve_borders(Map& map) {
    for (const Objective& objective : map.board.objectives) {
        for (Points ring : border_of(map, objective.cells).flattened()) {
            ring.push_back(ring.front());
            for (const Point p : resampled(ring, map.unit)) {
                map.obstacles.add({Rect::around(p, {}), map.unit, cost_of::border_point, false});
            }
        }
    }
}

} // namespace pb
