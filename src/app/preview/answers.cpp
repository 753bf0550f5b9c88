#include "app/preview/answers.h"

#include "app/json.h"
#include "app/report.h"
#include "layout/board/board_picture.h"
#include "layout/piece/faces.h"

#include <nlohmann/json.hpp>

#include <set>

namespace pb {
namespace {

using Reply = nlohmann::json;

std::string compact(const Reply& value) { return value.dump(-1, ' ', false, Reply::error_handler_t::replace); }

const Workshop& workshop_of(Reading& reading) {
    if (!reading.workshop) {
        throw Refusal{404, say("the game cannot be read")};
    }
    return *reading.workshop;
}

const Pieces& pieces_of(const Component& component, std::size_t row) {
    const auto* pieces = std::get_if<Pieces>(&component.content);
    if (pieces == nullptr || row >= pieces->rows.items.size()) {
        throw Refusal{404, say("there is no such piece")};
    }
    return *pieces;
}

const Board& board_of(const Component& component) {
    const auto* board = std::get_if<Board>(&component.content);
    if (board == nullptr || board->cells.empty()) {
        throw Refusal{404, say("there is no such board")};
    }
    return *board;
}

Reply measures_of(const BoardSheet& sheet) {
    return {{"size", {sheet.size.width, sheet.size.height}}, {"origin", {sheet.origin.x, sheet.origin.y}}};
}

/// The row that a problem is about or lies in; or else its component.
void link_to_piece(Reply& entry, const Problem& problem, const Game& game) {
    const Place& at = problem.place;
    const Subject& subject = problem.subject;
    for (const Component& component : game.components) {
        const bool named = component.name == subject.component;
        const auto* pieces = std::get_if<Pieces>(&component.content);
        for (std::size_t n = 0; pieces != nullptr && n < pieces->rows.items.size(); ++n) {
            const Row& row = pieces->rows.items[n];
            const Place& own = row.fields.place;
            const bool lies_in_it = own.file && at.file && own.line == at.line && own.file->path == at.file->path;
            if (subject.row > 0 ? named && row.number == subject.row : lies_in_it) {
                entry["component"] = component.name;
                entry["row"] = n;
                return;
            }
        }
        if (named) {
            entry["component"] = component.name;
        }
    }
}

/// Just that row, however long the deck, and without a standee's base.
Pieces one_side_alone(const Pieces& all, std::size_t row, double bleed) {
    Pieces one;
    one.rows = {{all.rows.items[row]}, all.rows.columns, all.rows.count_column, all.rows.owner};
    one.size = all.size;
    one.outline = all.outline;
    one.radius = all.radius;
    one.whole_page = all.whole_page;
    one.front = all.front;
    one.back = all.back;
    one.bleed = bleed;
    one.plan = all.plan;
    if (!all.plan.colours.empty()) {
        one.plan.colours = {all.plan.colours[row]};
    }
    return one;
}

void collect_layers(const Picture& picture, const Transform& to_face, Reply& layers) {
    for (const Item& item : picture.items) {
        const auto* shape = std::get_if<Shape>(&item.content);
        if (const auto* group = std::get_if<Group>(&item.content)) {
            collect_layers(*group->picture, to_face * group->transform, layers);
        } else if (shape != nullptr && shape->path.empty() && item.source.file) {
            const Rect box = to_face(item.bounds);
            layers.push_back({{"box", {box.x, box.y, box.width, box.height}},
                              {"file", to_text(item.source.file->path.filename())},
                              {"line", item.source.line},
                              {"stock", is_stock(item.source)}});
        }
    }
}

} // namespace

std::string state_json(const Snapshot& snapshot) {
    const Game* game = snapshot.shown ? &workshop_of(*snapshot.shown).game() : nullptr;
    Reply extras{{"version", snapshot.version},
                 {"broken", snapshot.latest->problems.has(Severity::error)},
                 {"themes", game != nullptr ? game->theme_names : Strings{}},
                 {"shapes", Reply::object()}};
    for (std::size_t n = 0; game != nullptr && n < game->components.size(); ++n) {
        if (const auto* pieces = std::get_if<Pieces>(&game->components[n].content)) {
            const Strings outlines = split("rectangle rounded round hexagon", ' ');
            extras["shapes"][game->components[n].name] = {
                {"outline", outlines.at(static_cast<std::size_t>(pieces->outline))},
                {"radius", pieces->radius},
                {"bleed", pieces->bleed},
                {"safe", pieces->safe_margin()},
                {"backed", !pieces->back.empty()}};
        }
    }
    return "{\"game\": " + (game != nullptr ? game_json(*game) : "null") + ", " + compact(extras).substr(1);
}

std::string preview_problems_json(Reading& reading, const Catalogue& catalogue) {
    constexpr std::size_t most = 200;
    reading.check_all();
    Reply all = Reply::array();
    std::set<std::string> told;
    for (const Problem& found : reading.problems.sorted()) {
        const Problem problem = reading.game ? in_own_file(found, *reading.game) : found;
        if (problem.severity != Severity::note && all.size() < most && told.insert(describe(problem, {})).second) {
            all.push_back({{"severity", name_of(problem.severity)},
                           {"file", problem.place.file ? to_text(problem.place.file->path.filename()) : ""},
                           {"line", problem.place.line},
                           {"message", in_words(problem, catalogue)},
                           {"hint", in_words(problem.hint, catalogue)}});
            if (reading.game) {
                link_to_piece(all.back(), problem, *reading.game);
            }
        }
    }
    return compact(all);
}

std::string board_json(const Component& component, const Snapshot& snapshot) {
    const Board& board = board_of(component);
    const Workshop& workshop = workshop_of(*snapshot.shown);
    Reply corners = Reply::array();
    for (const Point corner : board.grid.corners({})) {
        corners.push_back({corner.x - board.grid.centre({}).x, corner.y - board.grid.centre({}).y});
    }
    Reply terrains = Reply::array();
    for (const Terrain& terrain : workshop.game().terrains) {
        terrains.push_back({{"id", terrain.name}, {"name", terrain.title}, {"key", terrain.key.text}});
    }
    Reply places = Reply::array();
    for (const Placement& place : board.places) {
        places.push_back({{"component", place.component},
                          {"row", place.row},
                          {"cell", board.cells[place.cell].id},
                          {"name", place.name.text}});
    }
    Strings hidden;
    for (const BoardCell& cell : board.cells) {
        if (!board.shows(cell)) {
            hidden.push_back(cell.id);
        }
    }
    Reply reply = measures_of(measure_board(component, workshop));
    reply["corners"] = corners;
    reply["terrains"] = terrains;
    reply["places"] = places;
    reply["hidden"] = hidden;
    reply["repainted"] = repainted_cells(component, snapshot);
    reply["stamp"] = terrain_stamp(board);
    return compact(reply);
}

std::string layers_json(const Component& component, std::size_t row, bool back, Reading& reading) {
    const Pieces& pieces = pieces_of(component, row);
    Problems ignored;
    Workshop workshop = workshop_of(reading).reporting_to(ignored);
    workshop.marks_layers = true;
    const Scope scope = workshop.scope().with(pieces.rows.items[row].fields);
    Reply layers = Reply::array();
    if (const Template* layout = workshop.game().layout((back ? pieces.back : pieces.front)(scope), ignored)) {
        collect_layers(draw_face(*layout, pieces.size, 0, scope, {}, workshop), {}, layers);
    }
    return compact(layers);
}

std::string piece_svg(const Component& component, std::size_t row, bool back, double bleed, Reading& reading) {
    const Pieces pieces = one_side_alone(pieces_of(component, row), row, bleed);
    const PieceFaces faces(pieces, workshop_of(reading));
    Group face = back && faces.has_back(0) ? faces.back(0) : faces.front(0);
    face.transform = Transform::move({bleed, bleed});
    Page page{Rect::of(pieces.size).grown(bleed).size(), {}, {}};
    page.picture.fill(pieces.cut(bleed).transformed(face.transform), white);
    page.picture.add(std::move(face));
    return svg_of(page);
}

MapPicture map_picture(Component component, const Strokes& strokes, bool set_up, double pixels, Reading& reading) {
    board_of(component);
    auto& board = std::get<Board>(component.content);
    for (const auto& [id, terrain] : strokes) {
        if (const auto cell = paintable_cell(board, id)) {
            board.cells[*cell].terrain = terrain;
        }
    }
    if (!set_up) {
        board.set_up = SetUp::none;
    }
    Problems of_strokes; // which are not this reading's
    const Workshop workshop = workshop_of(reading).reporting_to(strokes.empty() ? reading.problems : of_strokes);
    auto [panel, sheet] = draw_and_measure_board(component, workshop);
    const double longer = std::max(panel.size.width, panel.size.height);
    const int dpi = std::max(1, static_cast<int>(std::clamp(pixels, 200.0, 5000.0) / longer * mm_per_inch));
    return {png_of({panel.size, std::move(panel.picture), {}}, dpi), compact(measures_of(sheet))};
}

} // namespace pb
