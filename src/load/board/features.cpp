#include "load/board/features.h"

#include "load/board/positions.h"

namespace pb {

namespace {

void follow_waypoints(MapLine& line, const LineOptions& options, bool along_edges, const Board& board,
                      Problems& problems) {
    const auto extend = [](auto& course, const auto& leg) {
        course.insert(course.end(), leg.begin() + (course.empty() ? 0 : 1), leg.end());
    };
    for (const Value& waypoint : options.through.value) {
        if (along_edges) {
            if (const auto corner = corner_on(board, waypoint, problems)) {
                extend(line.points, board.grid.edge_line(line.points.empty() ? *corner : line.points.back(), *corner));
            }
        } else if (const auto cell = board.cell_named(waypoint, problems)) {
            const Cell to = board.cells[*cell].at;
            extend(line.cells, board.grid.line(line.cells.empty() ? to : line.cells.back(), to));
        }
    }
    for (const Cell cell : line.cells) {
        line.points.push_back(board.grid.centre(cell));
    }
}

void report_no_line_type(const Value& type, const Loading& loading) {
    Strings known = names_in(line_types);
    for (const Terrain& terrain : loading.game.terrains) {
        if (terrain.is_line()) {
            known.push_back(terrain.name);
        }
    }
    loading.problems.error("bad-value", type.place, say("there is no type of line {0}", in_quotes(type.text)),
                           did_you_mean(type.text, known)
                               .value_or(say(R"(choose from {0}; or include "lines", or give [terrain.{1}] a stroke)",
                                             joined(known, ", "), type.text)));
}

void add_feature(Board& board, const LineOptions& options, const Loading& loading) {
    Problems& problems = loading.problems;
    const auto* stock = find_named(line_types, options.type.text);
    const Terrain& own = loading.game.terrain(options.type.text);
    if (stock == nullptr && !own.is_line()) {
        report_no_line_type(options.type, loading);
        return;
    }
    MapLine line{stock != nullptr ? stock->value : LineType::own,
                 name_on(board, options.name, problems),
                 {},
                 {},
                 options.crossing,
                 options.run_off,
                 options.width,
                 options.place,
                 stock != nullptr ? name_of(stock->value) : own.name};
    follow_waypoints(line, options, options.along_edges.value_or(own.along_edges), board, problems);
    const std::vector<Value>& waypoints = options.through.value;
    if (std::ranges::all_of(waypoints, [&](const Value& one) { return one.text == waypoints.front().text; })) {
        problems.error("bad-value", options.through.place, say("a line needs two different waypoints at least"),
                       say(R"(write through = ["0101", "0504"])"));
    } else if (line.points.size() > 1) {
        board.lines.push_back(std::move(line));
    }
}

void add_feature(Board& board, const AreaOptions& options, const Loading& loading) {
    if (const auto* cells = options.cells.get(loading.problems)) {
        board.areas.push_back({name_on(board, options.name, loading.problems),
                               board.cells_named(*cells, loading.problems), options.outline, options.named});
    }
}

void add_feature(Board& board, const LandmarkOptions& options, const Loading& loading) {
    Problems& problems = loading.problems;
    const std::vector<LandmarkType>& known = loading.game.landmarks;
    const Value* at = options.at.get(problems);
    const Value* name = options.type.get(problems);
    const auto cell = at != nullptr ? board.cell_named(*at, problems) : std::nullopt;
    const LandmarkType* type = name != nullptr ? find_named(known, name->text) : nullptr;
    if (type == nullptr && name != nullptr) {
        problems.error("unknown-landmark", name->place, say("there is no landmark {0}", in_quotes(name->text)),
                       known.empty() ? say(R"(add include = ["terrain"] at the top of the file)")
                                     : suggestion(name->text, names_in(known)));
    } else if (cell && type != nullptr) {
        board.landmarks.push_back({type->name, name_on(board, options.name, problems), *cell});
    }
}

/// One with no name, if none is named or there is none such.
Side side_named(const std::optional<Value>& name, const Loading& loading) {
    const Side* side = name ? loading.game.side(*name, loading.problems) : nullptr;
    return side != nullptr ? *side : Side{};
}

CellIndices cells_of_area(const Board& board, const Value& name, Problems& problems) {
    Strings names;
    const Area* found = nullptr;
    for (const Area& area : board.areas) {
        names.push_back(area.name.text);
        found = same_key(area.name.text, name.text) ? &area : found;
    }
    if (found == nullptr) {
        problems.error("unknown-area", name.place, say("there is no area {0}", in_quotes(name.text)),
                       suggestion(name.text, names));
        return {};
    }
    return found->cells;
}

std::string title_of(const Objective& objective, const ObjectiveOptions& options, const Board& board,
                     const Game& game) {
    std::string name = options.area && objective.name.text.empty() ? options.area->text : objective.name.text;
    if (name.empty()) {
        Strings ids;
        for (const std::size_t cell : objective.cells) {
            ids.push_back(board.cells[cell].id);
        }
        name = game.word(ids.size() == 1 ? "points_cell" : "points_cells", {{"list", joined(ids, ", ")}});
    }
    name = replaced(name, "\n", " ");
    return objective.side.empty()
               ? capitalised(name)
               : game.word("points_side", {{"side", game.side_name(objective.side)}, {"name", name}});
}

void add_feature(Board& board, const ObjectiveOptions& options, const Loading& loading) {
    Problems& problems = loading.problems;
    Objective objective{name_on(board, options.name, problems),
                        {},
                        options.points,
                        side_named(options.side, loading).name,
                        options.place};
    if (const auto* at = options.area && !options.at.value ? nullptr : options.at.get(problems)) {
        objective.cells = board.cells_named(*at, problems);
    }
    if (options.area) {
        objective.cells = cells_of_area(board, *options.area, problems);
    }
    if (!objective.cells.empty()) {
        objective.title = options.title.empty() ? title_of(objective, options, board, loading.game) : options.title;
        objective.turn = options.turn;
        board.objectives.push_back(std::move(objective));
    }
}

void add_feature(Board& board, const ArrowOptions& options, const Loading& loading) {
    Problems& problems = loading.problems;
    const Side side = side_named(options.side, loading);
    const auto side_colour = types::colour.read(node_of(side.colour_text), {"colour", forms::colour, loading.reader()});
    const Colour colour = options.colour.value_or(side_colour.value_or(std::nullopt).value_or(soft_black));
    Points points = positions_on(board, *options.through.value, problems);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() > 1) {
        board.arrows.push_back(
            {options.type, name_on(board, options.name, problems), std::move(points), colour, side.name});
    } else {
        problems.error("bad-value", options.through.place, say("an arrow needs two different places on the board"),
                       say(R"(write through = ["0101", "0303"])"));
    }
}

NoteLook look_of_label(const LabelOptions& options, const Loading& loading) {
    NoteLook look = options.look;
    const std::vector<NamedStyle>& styles = loading.game.styles;
    if (const NamedStyle* style = options.style ? find_named(styles, options.style->text) : nullptr) {
        look.style = *style;
    } else if (options.style) {
        loading.problems.error("bad-value", options.style->place, say("there is no [style.{0}]", options.style->text),
                               suggestion(options.style->text, names_in(styles)));
    }
    return look;
}

void add_feature(Board& board, const LabelOptions& options, const Loading& loading) {
    const Value* text = options.text.get(loading.problems);
    const Subtree* at = text != nullptr ? options.at.get(loading.problems) : nullptr;
    if (const auto point = at != nullptr ? position_on(board, **at, loading.problems) : std::nullopt) {
        board.notes.push_back({{text->text, text->place, (*at)->is_list() ? point : std::nullopt},
                               *point,
                               look_of_label(options, loading)});
    }
}

/// Carries a module's lines and landmarks over.
void add_feature(Board& board, const Module& entry, const Loading& loading) {
    const Board& module = std::get<Board>(loading.game.component(entry.name)->content);
    const auto moved = [&](Cell cell) { return Cell{cell.column + entry.corner.column, cell.row + entry.corner.row}; };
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

} // namespace

MapName name_on(const Board& board, const NameOptions& name, Problems& problems) {
    return {name.text.text, name.text.place, name.at ? position_on(board, *name.at, problems) : std::nullopt};
}

void add_features(Board& board, const BoardOptions& options, const Loading& loading) {
    const auto add_each = [&](const auto& all) {
        for (const auto& one : all) {
            add_feature(board, one, loading);
        }
    };
    add_each(board.modules);
    if (board.of_points && options.lines.given) {
        loading.problems.error("bad-value", options.lines.place, say("a board of points has no rivers or roads"),
                               say("join points with links, or draw a marking"));
    } else {
        add_each(options.lines.value);
    }
    for (MapLine& line : board.lines) {
        if (line.is_water() && !line.crossing && !options.bridges) {
            line.crossing = CrossingType::none;
        }
    }
    add_each(options.areas);
    add_each(options.landmarks);
    add_each(options.objectives);
    add_each(options.arrows);
    add_each(options.notes);
}

} // namespace pb
