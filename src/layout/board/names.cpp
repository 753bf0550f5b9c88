// Names, each where it hides least.
#include "layout/board/map.h"

#include "base/curves.h"

namespace pb {
namespace {

TextStyle name_style(const Map& map, double size, Colour colour, int weight, bool italic) {
    const double type = map.type_size(size, std::max(6.0, size * (map.scale < 1 || map.unit < 0.6 ? 0.7 : 0.9)));
    return {.size = type,
            .weight = weight,
            .colour = colour,
            .font = map.font,
            .italic = italic,
            .align = Align::centre,
            .line_height = 1.0,
            .wrap = false,
            .outline = Stroke{map.theme.paper, type * 0.32, Cap::round}};
}

void write(Map& map, const MapName& name, const TextStyle& style, Point anchor, Picture& picture) {
    if (name.text.empty() ||
        !map.window.grown(name.position ? 0 : -map.grid.size / 4).contains(name.position.value_or(anchor))) {
        return;
    }
    TextBlock block = map.workshop.type().set({{name.text}}, style, {any_height, any_height});
    map.workshop.report(block, name.place, say("the name {0}", in_quotes(name.text)));
    const Size size{block.size.width + 0.4, block.size.height + style.size * 0.1};
    const Rect box = map.claim(size, name.position.value_or(anchor),
                               name.position ? 0 : map.grid.size * 0.85 + size.width * 0.35, false);
    // Trees make way for the middle of the letters, and the halo does the rest.
    map.obstacles.add({box.grown(-size.height / 2), 0, 0});
    picture.place(std::move(block.picture),
                  Transform::move(box.centre() - Point{any_height / 2, block.size.height / 2}));
}

/// Each letter turned to a line that is as long as the text.
Picture bent(const Picture& text, const Points& line, double width) {
    Picture picture;
    for (const Item& item : text.items) {
        const auto* run = std::get_if<GlyphRun>(&item.content);
        std::size_t glyph = 0;
        std::size_t byte = 0;
        for (const Cluster cluster : run != nullptr ? run->clusters : std::vector<Cluster>{}) {
            const std::size_t after = glyph + static_cast<std::size_t>(cluster.glyphs);
            const double left = run->glyphs[glyph].at.x;
            const double right = after < run->glyphs.size() ? run->glyphs[after].at.x : item.bounds.right();
            GlyphRun letter = *run;
            letter.glyphs.assign(run->glyphs.begin() + static_cast<long>(glyph),
                                 run->glyphs.begin() + static_cast<long>(after));
            letter.text = run->text.substr(byte, static_cast<std::size_t>(cluster.bytes));
            letter.clusters = {cluster};
            const double along =
                std::clamp((left + right) / 2 / width, 0.0, 0.999) * static_cast<double>(line.size() - 1);
            const auto n = static_cast<std::size_t>(along);
            Picture alone;
            alone.add({std::move(letter), {left, item.bounds.y, right - left, item.bounds.height}, Role::text});
            picture.place(std::move(alone),
                          Transform::move(between(line[n], line[n + 1], along - static_cast<double>(n))) *
                              Transform::rotate(angle_of(direction_at(line, n, 2))) *
                              Transform::move({-(left + right) / 2, 0}));
            glyph = after;
            byte += static_cast<std::size_t>(cluster.bytes);
        }
    }
    return picture;
}

/// Letters need a gentler curve than a river's.
Points relaxed(Points line) {
    for (int round = 0; round < 40; ++round) {
        const Points before = line;
        for (std::size_t n = 1; n + 1 < line.size(); ++n) {
            line[n] = between(before[n], between(before[n - 1], before[n + 1]), 0.6);
        }
    }
    return line;
}

void write_along(Map& map, const Course& course, Picture& picture) {
    const MapName& name = course.line->name;
    const bool water = course.line->is_water();
    TextStyle style = name_style(map, course.line->type == LineType::river ? 10 : 8,
                                 water ? map.theme.bank : map.theme.verge, 600, true);
    style.align = Align::left;
    style.letter_spacing = style.size * 0.08;
    const double width = map.workshop.type().width_of(name.text, style);
    const auto steps = static_cast<std::size_t>(std::ceil(width / 0.8));
    const Size spot{style.size * 0.85, style.size * 0.85};
    const Point wanted = name.position.value_or(course.points[course.points.size() / 2]);
    Points best;
    double least = 1e18;
    for (const double side : {-1.0, 1.0}) {
        const Points bank =
            resampled(relaxed(shifted(relaxed(course.points), side * (course.last_width / 2 + style.size * 0.75))),
                      width / static_cast<double>(steps));
        for (std::size_t from = 0; from + steps + 1 < bank.size(); from += 2) {
            const Points stretch(bank.begin() + static_cast<long>(from),
                                 bank.begin() + static_cast<long>(from + steps + 1));
            double cost = distance(stretch[steps / 2], wanted) * (name.position ? 200 : 0.12) +
                          (width - distance(stretch.front(), stretch.back())) * 25;
            for (std::size_t n = 0; n <= steps && cost < least; n += 2) {
                const Rect box = Rect::around(stretch[n], spot);
                cost += map.obstacles.cost(box) + (map.window.grown(-1).contains(box) ? 0 : 1e7);
            }
            if (cost < least) {
                least = cost;
                best = stretch;
            }
        }
    }
    if (least > 1e7) { // too little of it is on the map to carry its name
        style.align = Align::centre;
        write(map, name, style, wanted, picture);
        return;
    }
    if (best.back().x < best.front().x) {
        std::ranges::reverse(best);
    }
    for (const Point p : best) {
        map.obstacles.add({Rect::around(p, {}), style.size * 0.55, forbidden});
    }
    map.workshop.report(map.workshop.type().set({{name.text}}, style, {any_height, any_height}), name.place,
                        say("the name {0}", in_quotes(name.text)));
    picture.place(bent(map.workshop.type().label(name.text, style, {}), best, width));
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
        return name_style(map, 10, theme.shade(colour, black, 0.3), 700, true);
    };
    switch (terrain.look.value_or(TerrainLook::none)) {
    case TerrainLook::town: return name_style(map, 13, theme.ink, 700, false);
    case TerrainLook::village: return name_style(map, 10.5, theme.ink, 700, false);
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
    const TextStyle small = name_style(map, 8, map.theme.ink, 600, true);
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
            put(landmark.name, name_style(map, 8.5, map.theme.ink, 600, false), board.cells[landmark.cell].centre);
        }
        for (const Objective& objective : board.objectives) {
            put(objective.name, name_style(map, 8.5, map.theme.accent, 700, true), middle_of(map, objective.cells));
        }
        for (const Placement& place : board.places) {
            put(place.name, small, board.cells[place.cell].centre);
        }
        for (const Arrow& arrow : board.arrows) {
            const Points line = resampled(arrow.points, map.unit);
            put(arrow.name,
                name_style(map, 8.5, map.theme.is_line() ? black : mix(arrow.colour, black, 0.2), 700, true),
                line[line.size() / 2]);
        }
        for (const MapNote& note : board.notes) {
            put(note.name, name_style(map, 9, map.theme.ink, 500, true), note.near);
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
