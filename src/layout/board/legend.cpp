#include "layout/board/furniture.h"

#include "layout/board/board_picture.h"
#include "layout/board/play_marks.h"

#include <numeric>

namespace pb {
namespace {

constexpr double swatch = 8;                   // mm across a cell's flats
constexpr double swatch_width = swatch * 1.16; // and across a hex's corners

struct Entry {
    Picture sign; ///< about the origin
    std::string name;
};

class Entries {
public:
    explicit Entries(const Map& map) : map_(&map) {}

    void add(const std::string& key, const std::string& name, const std::function<Picture()>& draw) {
        if (keys_.insert(key).second) {
            all.push_back({draw(), name});
        }
    }
    void add_sample(const std::string& kind, const std::string& name) {
        add(kind, name, [&] {
            return draw_sample(map_->workshop.game().sample(kind), map_->board,
                               Rect::around({}, {swatch_width, swatch}), true, map_->workshop);
        });
    }

    std::vector<Entry> all;

private:
    const Map* map_;
    std::set<std::string> keys_;
};

void add_ground(const Map& map, Entries& entries) {
    const Game& game = map.workshop.game();
    std::set<std::string> used;
    for (const BoardCell& cell : map.board.cells) {
        used.insert(map.board.shows(cell) ? cell.terrain : "");
    }
    for (const Terrain& terrain : game.terrains) {
        if (used.contains(terrain.name) && terrain.name != open_ground) {
            entries.add_sample(terrain.name, terrain.title);
        }
    }
    std::set<std::string> lines;
    for (const Course& course : map.courses) {
        if (std::ranges::any_of(course.points, [&](Point p) { return map.window.contains(p); })) {
            lines.insert(course.line->kind);
        }
    }
    for (const LineType type :
         {LineType::river, LineType::stream, LineType::road, LineType::track, LineType::railway}) {
        if (lines.contains(name_of(type))) {
            entries.add_sample(name_of(type), game.word(name_of(type)));
        }
    }
    for (const Terrain& terrain : game.terrains) {
        if (terrain.is_line() && lines.contains(terrain.name)) {
            entries.add_sample(terrain.name, terrain.title);
        }
    }
    for (const Crossing& crossing : map.crossings) {
        entries.add_sample(name_of(crossing.type), game.word(name_of(crossing.type)));
    }
}

void add_landmarks(const Map& map, Entries& entries) {
    const Game& game = map.workshop.game();
    for (const Landmark& landmark : map.board.landmarks) {
        if (map.board.shows(map.board.cells[landmark.cell])) {
            entries.add_sample(landmark.type, find_named(game.landmarks, landmark.type)->title);
        }
    }
}

void add_play(const Map& map, Entries& entries) {
    constexpr double star_radius = 3;   // mm
    constexpr double arrow_reach = 4.4; // mm
    constexpr double arrow_unit = 0.62; // mm
    const Game& game = map.workshop.game();
    if (std::ranges::any_of(map.board.objectives, [&](const Objective& one) {
            return map.board.shows(map.board.cells[one.cells.front()]);
        })) {
        entries.add(" objective", game.word("objective"),
                    [&] { return draw_star({}, map.theme.accent, map, {}, star_radius); });
    }
    for (const Arrow& arrow : map.board.arrows) {
        const std::string side = game.side_name(arrow.side);
        entries.add(" " + name_of(arrow.type) + arrow.side,
                    game.word(name_of(arrow.type)) + (side.empty() ? "" : ": " + side), [&] {
                        return draw_arrow(
                            {arrow.type, {}, {{-arrow_reach, 0}, {arrow_reach, 0}}, arrow.colour, arrow.side}, map,
                            arrow_unit);
                    });
    }
}

/// A dot for each side's colour, and then one for each letter.
void add_dots(const Map& map, Entries& entries) {
    constexpr double radius = 2.4;        // mm
    constexpr double marked_radius = 2.7; // mm
    constexpr double paling = 0.2;
    // In black ink, a dark dot would be one side's.
    const Colour neutral = map.theme.is_line() ? white : map.theme.shade(map.theme.ink, white, paling);
    for (const bool sides : {true, false}) {
        for (const Placement& place : map.board.places) {
            const Dot whole = dot_of(place, map);
            const Dot dot = sides ? Dot{"", "", whole.side, whole.colour, whole.ringed, whole.mark}
                                  : Dot{whole.letter, whole.kind, "", neutral};
            if (map.board.shows(map.board.cells[place.cell]) && !(dot.side + dot.kind).empty()) {
                entries.add(" dot " + dot.side + " " + dot.letter + " " + dot.kind, dot.side + dot.kind,
                            [&] { return draw_dot(dot, map, {}, dot.mark.blank() ? radius : marked_radius); });
            }
        }
    }
}

struct LegendColumns {
    std::size_t rows = 0;
    std::vector<double> widths;
    double total = 0;
};

/// The fewest rows with which the columns, each as wide as its longest name, fit.
LegendColumns fit_legend(const std::vector<TextBlock>& names, double sign_room, double width) {
    constexpr double least_gap = 2.5; // mm
    LegendColumns columns;
    while (columns.rows < names.size()) {
        ++columns.rows;
        columns.widths.assign((names.size() + columns.rows - 1) / columns.rows, 0);
        for (std::size_t n = 0; n < names.size(); ++n) {
            double& column = columns.widths[n / columns.rows];
            column = std::max(column, sign_room + names[n].size.width + least_gap);
        }
        columns.total = std::accumulate(columns.widths.begin(), columns.widths.end(), 0.0);
        if (columns.total <= width) {
            break;
        }
    }
    return columns;
}

struct LegendSpacing {
    double start = 0;
    double slack = 0; ///< between two columns
};

/// Spread evenly and centred; or, as near to that as will do, with a gap between two columns at the `seam`.
LegendSpacing space_legend(const LegendColumns& columns, double width, std::optional<double> seam) {
    constexpr double most_slack = 8; // mm, as are the others
    constexpr double near_enough = 1;
    const auto gaps = static_cast<double>(columns.widths.size()) - 1;
    const double usual = std::clamp((width - columns.total) / (gaps + 2), 0.0, most_slack);
    LegendSpacing best{(width - columns.total - usual * gaps) / 2, usual};
    double least_miss = width;
    for (const double slack : {usual, usual / 2, 0.0}) {
        const double spare = std::max(0.0, width - columns.total - slack * gaps);
        double gap = -slack / 2;
        for (std::size_t n = 0; seam && n + 1 < columns.widths.size(); ++n) {
            gap += columns.widths[n] + slack;
            const double start = std::clamp(*seam - gap, 0.0, spare);
            if (const double miss = std::abs(*seam - gap - start); miss < least_miss - near_enough) {
                least_miss = miss;
                best = {start, slack};
            }
        }
    }
    return best;
}

} // namespace

Panel draw_legend(const Map& map, SetUp set_up, double width, std::optional<double> seam) {
    constexpr double sign_room = swatch_width + 1.6; // mm, as are the others
    constexpr double row_height = swatch + 1;
    constexpr double widest_name = 23;
    Entries entries(map);
    if (map.board.draws_ground()) {
        add_ground(map, entries);
    }
    add_landmarks(map, entries);
    add_play(map, entries);
    if (set_up == SetUp::dots) {
        add_dots(map, entries);
    }
    const TextStyle style{
        .size = points(8), .weight = 500, .colour = map.theme.ink, .font = map.font, .line_height = 1.02};
    const Size name_room{std::min(widest_name, width - sign_room), swatch};
    std::vector<TextBlock> names;
    names.reserve(entries.all.size());
    for (const Entry& entry : entries.all) {
        names.push_back(map.workshop.type().set({{entry.name}}, style, name_room, points(least_map_type)));
    }
    const LegendColumns columns = fit_legend(names, sign_room, width);
    const std::size_t rows = columns.rows;
    Panel panel{{}, {width, static_cast<double>(rows) * row_height}};
    const LegendSpacing spacing = space_legend(columns, width, seam);
    double x = spacing.start + 1;
    for (std::size_t n = 0; n < names.size(); ++n) {
        if (n > 0 && n % rows == 0) {
            x += columns.widths[n / rows - 1] + spacing.slack;
        }
        const double y = (static_cast<double>(n % rows) + 0.5) * row_height;
        Picture entry;
        entry.place(std::move(entries.all[n].sign), Transform::move({x + swatch_width / 2, y}));
        entry.place(std::move(names[n].picture), Transform::move({x + sign_room, y - names[n].size.height / 2}));
        panel.picture.place_unbroken(std::move(entry));
    }
    return panel;
}

} // namespace pb
