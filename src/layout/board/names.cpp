// Names, each where it hides least.
#include "layout/board/map.h"

#include "base/curves.h"
#include "layout/board/bent_text.h"
#include "layout/board/play_marks.h"

#include <limits>

namespace pb {
namespace {

struct Lettering {
    double size; ///< in points, for the usual cell
    int weight;
    bool italic;
};

namespace lettering {
constexpr Lettering town{.size = 13, .weight = 700, .italic = false};
constexpr Lettering village{.size = 10.5, .weight = 700, .italic = false};
constexpr Lettering region{.size = 10, .weight = 700, .italic = true};
constexpr Lettering river{.size = 10, .weight = 600, .italic = true};
constexpr Lettering note{.size = 9, .weight = 500, .italic = true};
constexpr Lettering landmark{.size = 8.5, .weight = 600, .italic = false};
constexpr Lettering mark_of_play{.size = 8.5, .weight = 700, .italic = true};
constexpr Lettering minor{.size = 8, .weight = 600, .italic = true};
} // namespace lettering

constexpr double name_halo = 0.32; // ems

TextStyle name_style(const Map& map, const Lettering& letters, Colour colour) {
    constexpr double small_cell = 0.6;  // of the usual
    constexpr double usual_floor = 0.9; // the share of its size that a name keeps
    constexpr double cramped_floor = 0.7;
    const bool cramped = map.scale < 1 || map.unit < small_cell;
    const double least = std::max(least_map_type, letters.size * (cramped ? cramped_floor : usual_floor));
    const double type = map.type_size(letters.size, least);
    return {.size = type,
            .weight = letters.weight,
            .colour = colour,
            .font = map.font,
            .italic = letters.italic,
            .align = Align::centre,
            .line_height = 1.0,
            .wrap = false,
            .outline = Stroke{map.theme.paper, type * name_halo, Cap::round}};
}

TextStyle note_style(const Map& map, const NoteLook& look) {
    constexpr double widest_halo = 1.2; // mm
    const NamedStyle& own = look.style;
    TextStyle style =
        name_style(map, lettering::note, map.theme.is_line() ? black : own.colour.value_or(map.theme.ink));
    if (look.size || own.size) {
        const double asked = look.size.value_or(own.size.value_or(Length{}).of(style.size));
        style.size = std::max(asked, std::min(asked, points(least_map_type)) / map.scale);
        style.outline = Stroke{map.theme.paper, std::min(style.size * name_halo, widest_halo), Cap::round};
    }
    style.font = own.font ? map.workshop.font(*own.font) : style.font;
    style.weight = own.weight.value_or(style.weight);
    style.italic = own.italic.value_or(own.name.empty());
    style.letter_spacing = look.letter_spacing.of(style.size);
    return style;
}

Span span_of_name(const MapName& name, const NamedStyle& style) {
    Span span{name.text};
    if (style.small_caps || style.underline || style.raised) {
        SpanStyle marks;
        marks.small_caps = style.small_caps;
        marks.underline = style.underline;
        marks.raised = style.raised;
        span.style = std::make_shared<const SpanStyle>(marks);
    }
    return span;
}

void write(Map& map, const MapName& name, const TextStyle& style, Point anchor, Picture& picture,
           const NoteLook& look = {}) {
    constexpr double extra_width = 0.4;     // mm
    constexpr double extra_height = 0.1;    // ems
    constexpr double reach_in_cells = 0.85; // how far it may move: this, and a share of its own width
    constexpr double reach_in_widths = 0.35;
    if (name.text.empty() ||
        !map.window.grown(name.position ? 0 : -map.grid.size / 4).contains(name.position.value_or(anchor))) {
        return;
    }
    TextBlock block = map.workshop.type().set({span_of_name(name, look.style)}, style, {any_height, any_height});
    map.workshop.report(block, name.place, say("the name {0}", in_quotes(name.text)));
    const Size size{block.size.width + extra_width, block.size.height + style.size * extra_height};
    const double reach = name.position ? 0 : map.grid.size * reach_in_cells + size.width * reach_in_widths;
    const Transform turn = Transform::rotate(look.rotate);
    const Rect box =
        map.claim(look.rotate == 0 ? size : turn(Rect::of(size)).size(), name.position.value_or(anchor), reach, false);
    const Point middle{any_height / 2, block.size.height / 2};
    if (look.rotate != 0) {
        picture.place(std::move(block.picture), Transform::move(box.centre()) * turn * Transform::move(middle * -1));
        return;
    }
    // Trees make way for the middle of the letters, and the halo does the rest.
    map.obstacles.add({box.grown(-size.height / 2), 0, 0});
    picture.place(std::move(block.picture), Transform::move(box.centre() - middle));
}

/// Letters need a gentler curve than a river's.
Points relaxed(Points line) {
    constexpr int rounds = 40;
    constexpr double easing = 0.6;
    for (int round = 0; round < rounds; ++round) {
        const Points before = line;
        for (std::size_t n = 1; n + 1 < line.size(); ++n) {
            line[n] = between(before[n], between(before[n - 1], before[n + 1]), easing);
        }
    }
    return line;
}

/// The stretch beside a course on which its name reads best, unless too little of the course is on the map.
std::optional<Points> stretch_for_name(const Map& map, const Course& course, Size text, Point wanted) {
    constexpr double step = 0.8;          // mm
    constexpr double letter_box = 0.85;   // ems
    constexpr double off_the_bank = 0.75; // ems
    constexpr double usual_pull = 0.12;   // the cost of each mm from where it is wanted
    constexpr double pull_by_hand = 200;
    constexpr double bend_cost = 25; // for each mm by which bends bring its ends together
    constexpr double off_the_map = 1e7;
    const auto steps = static_cast<std::size_t>(std::ceil(text.width / step));
    const Size spot{text.height * letter_box, text.height * letter_box};
    constexpr double zigzag = 0.1; // cells, by which corners stand out from the gentler curve
    const bool angular = course.line->type == LineType::own && course.line->follows_edges() && map.grid.is_hex();
    const double aside = course.last_width / 2 + text.height * off_the_bank + (angular ? zigzag * map.grid.size : 0);
    const double pull = course.line->name.position ? pull_by_hand : usual_pull;
    Points best;
    double least = std::numeric_limits<double>::max();
    for (const double side : {-1.0, 1.0}) {
        const Points bank =
            resampled(relaxed(shifted(relaxed(course.points), side * aside)), text.width / static_cast<double>(steps));
        for (std::size_t from = 0; from + steps + 1 < bank.size(); from += 2) {
            const Points stretch(bank.begin() + static_cast<long>(from),
                                 bank.begin() + static_cast<long>(from + steps + 1));
            double cost = distance(stretch[steps / 2], wanted) * pull +
                          (text.width - distance(stretch.front(), stretch.back())) * bend_cost;
            for (std::size_t n = 0; n <= steps && cost < least; n += 2) {
                const Rect box = Rect::around(stretch[n], spot);
                cost += map.obstacles.cost(box) + (map.window.grown(-1).contains(box) ? 0 : off_the_map);
            }
            if (cost < least) {
                least = cost;
                best = stretch;
            }
        }
    }
    if (least > off_the_map) {
        return std::nullopt;
    }
    if (best.back().x < best.front().x) {
        std::ranges::reverse(best);
    }
    return best;
}

void write_along(Map& map, const Course& course, Picture& picture) {
    constexpr double tracking = 0.08;  // ems
    constexpr double clearance = 0.55; // ems
    const MapName& name = course.line->name;
    TextStyle style = name_style(map, course.line->type == LineType::river ? lettering::river : lettering::minor,
                                 course.line->is_water() ? map.theme.bank : map.theme.verge);
    style.align = Align::left;
    style.letter_spacing = style.size * tracking;
    const double width = map.workshop.type().width_of(name.text, style);
    const Point wanted = name.position.value_or(course.points[course.points.size() / 2]);
    const std::optional<Points> stretch = stretch_for_name(map, course, {width, style.size}, wanted);
    if (!stretch) {
        style.align = Align::centre;
        write(map, name, style, wanted, picture);
        return;
    }
    for (const Point p : *stretch) {
        map.obstacles.add({Rect::around(p, {}), style.size * clearance, forbidden});
    }
    map.workshop.report(map.workshop.type().set({{name.text}}, style, {any_height, any_height}), name.place,
                        say("the name {0}", in_quotes(name.text)));
    picture.place_unbroken(bent_along(map.workshop.type().label(name.text, style, {}), *stretch, width));
}

Point middle_of(const Map& map, const std::vector<std::size_t>& cells) {
    Point sum;
    for (const std::size_t cell : cells) {
        sum = sum + map.board.cells[cell].centre;
    }
    return sum * (1 / std::max(1.0, static_cast<double>(cells.size())));
}

/// Settlements stand upright; woods, water and hills are italic, each in its own colour.
TextStyle area_style(const Map& map, const Area& area) {
    const Theme& theme = map.theme;
    const Game& game = map.workshop.game();
    const Terrain& own = game.terrain(map.board.cells[area.cells.front()].terrain);
    const Terrain& terrain = own.with.empty() ? own : game.terrain(own.with.front().text);
    const auto in_italics = [&](Colour colour) {
        constexpr double darkening = 0.3;
        return name_style(map, lettering::region, theme.shade(colour, black, darkening));
    };
    switch (terrain.look.value_or(TerrainLook::none)) {
    case TerrainLook::town: return name_style(map, lettering::town, theme.ink);
    case TerrainLook::village: return name_style(map, lettering::village, theme.ink);
    case TerrainLook::wood: return in_italics(theme.crown_edge);
    case TerrainLook::water:
    case TerrainLook::marsh: return in_italics(theme.bank);
    case TerrainLook::hill: return in_italics(theme.slope);
    default: return in_italics(theme.ink);
    }
}

} // namespace

Picture draw_names(Map& map) {
    const Board& board = map.board;
    Picture picture;
    for (const bool by_hand : {true, false}) { // those that cannot move go first
        const auto put = [&](const MapName& name, const TextStyle& style, Point anchor) {
            if (name.position.has_value() == by_hand) {
                write(map, name, style, anchor, picture);
            }
        };
        for (const Area& area : board.areas) {
            if (!area.cells.empty() && area.named) {
                put(area.name, area_style(map, area), middle_of(map, area.cells));
            }
        }
        for (const Landmark& landmark : board.landmarks) {
            put(landmark.name, name_style(map, lettering::landmark, map.theme.ink), board.cells[landmark.cell].centre);
        }
        for (const Objective& objective : board.objectives) {
            put(objective.name, name_style(map, lettering::mark_of_play, map.theme.accent),
                middle_of(map, objective.cells));
        }
        for (const Placement& place : board.places) {
            put(place.name, name_style(map, lettering::minor, map.theme.ink), board.cells[place.cell].centre);
        }
        for (const Arrow& arrow : board.arrows) {
            const Points line = resampled(arrow.points, map.unit);
            constexpr double darkening = 0.2;
            const Colour colour = map.theme.is_line() ? black : mix(arrow.colour, black, darkening);
            put(arrow.name, name_style(map, lettering::mark_of_play, colour), line[line.size() / 2]);
        }
        for (const MapNote& note : board.notes) {
            if (note.name.position.has_value() == by_hand) {
                write(map, note.name, note_style(map, note.look), note.near, picture, note.look);
            }
        }
        if (!by_hand) { // a place's name must stay by its place, but a course's has a whole bank to choose from
            reserve_borders(map);
        }
        for (const Course& course : map.courses) {
            if (!course.line->name.text.empty() && course.line->name.position.has_value() == by_hand) {
                write_along(map, course, picture);
            }
        }
    }
    return picture;
}

} // namespace pb
