#include "game/board/load_board.h"
#include "game/options.h"

namespace pb {
namespace {

MapName name_of(const Settings& part, const Board& board) {
    return {part.value("name"),
            part.has("name_at") ? board.position(part.raw("name_at"), part.problems()) : std::nullopt};
}

/// "0401 ne": the corner of that cell which lies most nearly that way.
std::optional<Point> corner_named(const Node& waypoint, const Board& board, Problems& problems) {
    const Strings compass = split("e se s sw w nw n ne", ' ');
    const std::string text = folded(waypoint.text);
    const std::size_t space = text.find(' ');
    const std::string way = space == std::string::npos ? "se" : std::string(trimmed(text.substr(space)));
    const auto found = std::ranges::find(compass, way);
    const auto cell = board.cell_named(Node::of_text("", text.substr(0, space), waypoint.place), problems);
    if (found == compass.end()) {
        problems.error("bad-value", waypoint.place, in_quotes(way) + " is not a corner", suggestion(way, compass));
    }
    if (!cell || found == compass.end()) {
        return std::nullopt;
    }
    const Point towards = heading(45.0 * static_cast<double>(found - compass.begin()) + 1);
    return std::ranges::max(board.grid.corners(board.cells[*cell].at), {},
                            [&](Point corner) { return dot(corner, towards); });
}

void follow_waypoints(MapLine& line, const Settings& part, const Board& board) {
    for (const Node& waypoint : part.values("through")) {
        if (part.choice("along") == "edges") {
            if (const auto corner = corner_named(waypoint, board, part.problems())) {
                const Points leg = board.grid.edge_line(line.points.empty() ? *corner : line.points.back(), *corner);
                line.points.insert(line.points.end(), leg.begin() + (line.points.empty() ? 0 : 1), leg.end());
            }
        } else if (const auto cell = board.cell_named(waypoint, part.problems())) {
            const Cell to = board.cells[*cell].at;
            const Cells leg = board.grid.line(line.cells.empty() ? to : line.cells.back(), to);
            line.cells.insert(line.cells.end(), leg.begin() + (line.cells.empty() ? 0 : 1), leg.end());
        }
    }
    for (const Cell cell : line.cells) {
        line.points.push_back(board.grid.centre(cell));
    }
}

void add_line(Board& board, const Settings& part, const Game&) {
    const std::string type = part.choice("type");
    MapLine line{type == "highway" ? "road" : type,
                 name_of(part, board),
                 {},
                 {},
                 part.has("crossing") ? part.choice("crossing") : "",
                 part.flag("run_off"),
                 part.number("width"),
                 part.table().place};
    if (line.width < 0.2 || line.width > 5) {
        part.reject("width", part.value("width"), "it multiplies the usual width, by 0.2 to 5");
        line.width = 1;
    }
    follow_waypoints(line, part, board);
    const Strings waypoints = part.texts("through");
    if (std::set(waypoints.begin(), waypoints.end()).size() < 2) {
        part.problems().error("bad-value", part.place("through"), "a line needs two different waypoints at least",
                              R"(write through = ["0101", "0504"])");
    } else if (line.points.size() > 1) {
        board.lines.push_back(std::move(line));
    }
}

void add_area(Board& board, const Settings& part, const Game&) {
    if (part.require("cells", R"(["0201", "0301"])")) {
        board.areas.push_back({name_of(part, board), board.cells_named(part.raw("cells"), part.problems()),
                               part.flag("outline"), part.flag("show")});
    }
}

void add_landmark(Board& board, const Settings& part, const Game& game) {
    const auto cell = part.require("at", "\"0503\"") && part.require("type", "\"church\"")
                          ? board.cell_named(part.raw("at"), part.problems())
                          : std::nullopt;
    const Node& kinds = game.tree["landmark"];
    const Node* kind = kinds.find(part.text("type"));
    if (kind == nullptr && part.has("type")) {
        part.problems().error("unknown-landmark", part.place("type"),
                              "there is no landmark " + in_quotes(part.text("type")),
                              kinds.items.empty() ? "add include = [\"terrain\"] at the top of the file"
                                                  : suggestion(part.text("type"), kinds.keys()));
    } else if (cell && kind != nullptr) {
        board.landmarks.push_back({kind->key, name_of(part, board), *cell});
    }
}

const Node& side_entry(const Settings& part, const Game& game) {
    const Node& sides = game.tree["lookup"]["side"];
    if (part.has("side") && sides.find(part.text("side")) == nullptr) {
        part.problems().error("unknown-entry", part.place("side"),
                              "[lookup.side] has no entry " + in_quotes(part.text("side")),
                              suggestion(part.text("side"), sides.keys()));
    }
    return sides[part.text("side")];
}

void add_objective(Board& board, const Settings& part, const Game& game) {
    Objective objective{name_of(part, board), board.cells_named(part.raw("at"), part.problems()), part.text("points"),
                        side_entry(part, game).key, part.table().place};
    if (part.has("area")) {
        Strings names;
        for (const Area& area : board.areas) {
            names.push_back(area.name.text.text);
            objective.cells = same_key(names.back(), part.text("area")) ? area.cells : objective.cells;
        }
        if (std::ranges::count(names, folded(part.text("area")), folded) == 0) {
            part.problems().error("unknown-area", part.place("area"),
                                  "there is no area " + in_quotes(part.text("area")),
                                  suggestion(part.text("area"), names));
        }
    }
    if ((part.has("area") || part.require("at", R"(["0503"])")) && !objective.cells.empty()) {
        board.objectives.push_back(std::move(objective));
    }
}

void add_places(Board& board, const Settings& part, const Game& game) {
    Problems& problems = part.problems();
    const Pieces* pieces = part.require("from", "\"units\"") && part.require("at", R"(["0102"])")
                               ? game.pieces(part.raw("from"), problems)
                               : nullptr;
    if (pieces == nullptr) {
        return;
    }
    const std::string component = game.component(part.text("from"))->name;
    const std::vector<Node> ids = part.values("at");
    const Scope outer = game.scope();
    std::size_t next = 0;
    int matching = 0;
    for (std::size_t row = 0; row < pieces->rows.items.size(); ++row) {
        const Row& entry = pieces->rows.items[row];
        if (!matches(part.raw("where"), outer.with(entry.fields), problems)) {
            continue;
        }
        matching += entry.count;
        auto used = std::ranges::count_if(
            board.places, [&](const Placement& place) { return place.row == row && place.component == component; });
        for (; used < entry.count && next < ids.size(); ++used, ++next) {
            if (const auto cell = board.cell_named(ids[next], problems)) {
                board.places.push_back({*cell, component, row, entry.fields,
                                        next == 0 ? name_of(part, board) : MapName{}, ids[next].place});
            }
        }
    }
    if (matching == 0) {
        problems.error("no-match", part.place("where"), "no piece of " + in_quotes(component) + " matches",
                       "compare the values with the rows, which punchboard list --json shows");
    } else if (next < ids.size()) {
        problems.error("too-many-placed", ids[next].place,
                       "more pieces are placed than are printed: " + in_quotes(component) + " has " +
                           std::to_string(matching) + " of this kind",
                       "remove a cell, or raise the row's count");
    }
}

void add_arrow(Board& board, const Settings& part, const Game& game) {
    const Colour colour = part.colour("colour").value_or(
        part.colour_of(Node::of_text("", side_entry(part, game)["colour"].text, part.place("side")))
            .value_or(soft_black));
    Points points = board.positions(part.raw("through"), part.problems());
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() > 1) {
        board.arrows.push_back(
            {part.choice("type"), name_of(part, board), std::move(points), colour, side_entry(part, game).key});
    } else {
        part.problems().error("bad-value", part.place("through"), "an arrow needs two different places on the board",
                              R"(write through = ["0101", "0303"])");
    }
}

void add_note(Board& board, const Settings& part, const Game&) {
    if (const auto at = part.require("text", "\"to the city\"") && part.require("at", "\"0105\"")
                            ? board.position(part.raw("at"), part.problems())
                            : std::nullopt) {
        board.notes.push_back({{part.value("text"), part.raw("at").is_list() ? at : std::nullopt}, *at});
    }
}

/// Carries each module's lines and landmarks over.
void add_module_features(Board& board, const Game& game) {
    for (const Module& entry : board.modules) {
        const Board& module = std::get<Board>(game.component(entry.name)->content);
        const auto moved = [&](Cell cell) {
            return Cell{cell.column + entry.corner.column, cell.row + entry.corner.row};
        };
        for (MapLine line : module.lines) {
            std::ranges::transform(line.cells, line.cells.begin(), moved);
            for (Point& point : line.points) {
                point = board.grid.centre(entry.corner) +
                        (point - module.grid.centre({})) * (board.grid.size / module.grid.size);
            }
            line.name = {};
            board.lines.push_back(std::move(line));
        }
        for (const Landmark& landmark : module.landmarks) {
            if (const auto cell = board.by_position.find(moved(module.cells[landmark.cell].at));
                cell != board.by_position.end()) {
                board.landmarks.push_back({landmark.type, {}, cell->second});
            }
        }
    }
}

} // namespace

void load_features(Board& board, const Settings& settings, const Game& game) {
    add_module_features(board, game);
    using Add = void (*)(Board&, const Settings&, const Game&);
    for (const auto& [key, add] : {std::pair<const char*, Add>{"line", add_line},
                                   {"area", add_area},
                                   {"landmark", add_landmark},
                                   {"objective", add_objective},
                                   {"place", add_places},
                                   {"arrow", add_arrow},
                                   {"label", add_note}}) {
        if (board.of_points && settings.has(key) && key == std::string_view("line")) {
            settings.problems().error("bad-value", settings.raw(key).key_place,
                                      "a board of points has no rivers or roads",
                                      "join points with links, or draw a marking");
            continue;
        }
        for (const Node& table : settings.raw(key).items) {
            add(board, {table, options::board_part(key), settings.problems()}, game);
        }
    }
}

} // namespace pb
