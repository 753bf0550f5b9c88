#include "layout/board/furniture.h"

#include "layout/board/board_picture.h"
#include "layout/board/play_marks.h"

#include <numeric>

namespace pb {
namespace {

constexpr double swatch = 8; // across a cell's flats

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
                               Rect::around({}, {swatch * 1.16, swatch}), true, map_->workshop);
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
    for (const LineType type :
         {LineType::river, LineType::stream, LineType::road, LineType::track, LineType::railway}) {
        const auto shown = [&](const Course& course) {
            return course.line->type == type &&
                   std::ranges::any_of(course.points, [&](Point p) { return map.window.contains(p); });
        };
        if (std::ranges::any_of(map.courses, shown)) {
            entries.add_sample(name_of(type), game.word(name_of(type)));
        }
    }
    for (const Crossing& crossing : map.crossings) {
        entries.add_sample(name_of(crossing.type), game.word(name_of(crossing.type)));
    }
    for (const Landmark& landmark : map.board.landmarks) {
        if (map.board.shows(map.board.cells[landmark.cell])) {
            entries.add_sample(landmark.type, find_named(game.landmarks, landmark.type)->title);
        }
    }
}

void add_play(const Map& map, SetUp set_up, Entries& entries) {
    const Game& game = map.workshop.game();
    if (std::ranges::any_of(map.board.objectives, [&](const Objective& one) {
            return map.board.shows(map.board.cells[one.cells.front()]);
        })) {
        entries.add(" objective", game.word("objective"), [&] { return draw_star({}, map.theme.accent, map, {}, 3); });
    }
    for (const Arrow& arrow : map.board.arrows) {
        const std::string side = game.side_name(arrow.side);
        entries.add(" " + name_of(arrow.type) + arrow.side,
                    game.word(name_of(arrow.type)) + (side.empty() ? "" : ": " + side), [&] {
                        return draw_arrow({arrow.type, {}, {{-4.4, 0}, {4.4, 0}}, arrow.colour, arrow.side}, map, 0.62);
                    });
    }
    for (const bool sides : {true, false}) {
        for (const Placement& place : set_up == SetUp::dots ? map.board.places : std::vector<Placement>{}) {
            Dot dot = dot_of(place, map);
            dot = sides ? Dot{"", "", dot.side, dot.colour, dot.ringed}
                        : Dot{dot.letter, dot.kind, "", map.theme.shade(map.theme.ink, white, 0.2)};
            if (map.board.shows(map.board.cells[place.cell]) && !(dot.side + dot.kind).empty()) {
                entries.add(" dot " + dot.side + " " + dot.letter, dot.side + dot.kind,
                            [&] { return draw_dot(dot, map, {}, 2.4); });
            }
        }
    }
}

} // namespace

Panel draw_legend(const Map& map, SetUp set_up, double width) {
    Entries entries(map);
    add_ground(map, entries);
    add_play(map, set_up, entries);
    const TextStyle style{
        .size = points(8), .weight = 500, .colour = map.theme.ink, .font = map.font, .line_height = 1.02};
    constexpr double sign_room = swatch * 1.16 + 1.6;
    constexpr double row_height = swatch + 1;
    std::vector<TextBlock> names;
    names.reserve(entries.all.size());
    for (const Entry& entry : entries.all) {
        names.push_back(
            map.workshop.type().set({{entry.name}}, style, {std::min(23.0, width - sign_room), swatch}, points(6)));
    }
    // The fewest rows with which the columns, each as wide as its longest name, fit.
    std::vector<double> columns;
    std::size_t rows = 0;
    double total = 1e9;
    while (total > width && rows < names.size()) {
        columns.assign((names.size() + rows) / (rows + 1), 0);
        ++rows;
        for (std::size_t n = 0; n < names.size(); ++n) {
            columns[n / rows] = std::max(columns[n / rows], sign_room + names[n].size.width + 2.5);
        }
        total = std::accumulate(columns.begin(), columns.end(), 0.0);
    }
    Panel panel{{}, {width, static_cast<double>(rows) * row_height}};
    const double slack = std::clamp((width - total) / static_cast<double>(columns.size() + 1), 0.0, 8.0);
    double x = (width - total - slack * static_cast<double>(columns.size() - 1)) / 2 + 1;
    for (std::size_t n = 0; n < names.size(); ++n) {
        x += n > 0 && n % rows == 0 ? columns[n / rows - 1] + slack : 0;
        const double y = (static_cast<double>(n % rows) + 0.5) * row_height;
        panel.picture.place(std::move(entries.all[n].sign), Transform::move({x + swatch * 0.58, y}));
        panel.picture.place(std::move(names[n].picture),
                            Transform::move({x + sign_room, y - names[n].size.height / 2}));
    }
    return panel;
}

} // namespace pb
