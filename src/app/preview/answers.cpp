#include "app/preview/answers.h"

#include "app/json.h"
#include "game/templates.h"
#include "layout/board/board_picture.h"
#include "layout/faces.h"

#include <nlohmann/json.hpp>

namespace pb {
namespace {

using Reply = nlohmann::json;

std::string compact(const Reply& value) { return value.dump(-1, ' ', false, Reply::error_handler_t::replace); }

const Studio& studio_of(Reading& reading) {
    if (!reading.studio) {
        throw Refusal{404, "the game cannot be read"};
    }
    return *reading.studio;
}

const Pieces& pieces_of(const Component& component, std::size_t row) {
    const auto* pieces = std::get_if<Pieces>(&component.content);
    if (pieces == nullptr || row >= pieces->rows.items.size()) {
        throw Refusal{404, "there is no such piece"};
    }
    return *pieces;
}

const Board& board_of(const Component& component) {
    const auto* board = std::get_if<Board>(&component.content);
    if (board == nullptr || board->cells.empty()) {
        throw Refusal{404, "there is no such board"};
    }
    return *board;
}

bool has_line(const Node& node, const Place& at) {
    return (node.place.file == at.file && node.place.line == at.line) ||
           std::ranges::any_of(node.items, [&](const Node& item) { return has_line(item, at); });
}

/// The row that a problem lies in or names; or else the component in whose lines it lies.
void link_to_piece(Reply& entry, const Problem& problem, const Game& game) {
    const Place& at = problem.place;
    const auto same_file = [&](const Place& place) {
        return place.file && at.file && place.file->path == at.file->path;
    };
    for (const Component& component : game.components) {
        const auto* pieces = std::get_if<Pieces>(&component.content);
        for (std::size_t row = 0; pieces != nullptr && row < pieces->rows.items.size(); ++row) {
            const Node& fields = pieces->rows.items[row].fields;
            const bool named =
                in_words(problem).find(":" + std::to_string(fields.place.line) + ")") != std::string::npos &&
                in_words(problem).find(describe_row(fields)) != std::string::npos;
            if (named || (same_file(fields.place) && fields.place.line == at.line)) {
                entry["component"] = component.name;
                entry["row"] = row;
                return;
            }
        }
        const auto* document = std::get_if<Document>(&component.content);
        const bool in_source = document != nullptr && std::ranges::any_of(document->sources, [&](const Source& source) {
                                   return same_file({source});
                               });
        if (in_source || (!entry.contains("component") && has_line(component.table, at))) {
            entry["component"] = component.name;
        }
    }
}

void collect_layers(const Picture& picture, const Transform& to_face, Reply& layers) {
    for (const Item& item : picture.items) {
        const auto* shape = std::get_if<Shape>(&item.content);
        if (const auto* group = std::get_if<Group>(&item.content)) {
            collect_layers(*group->picture, to_face * group->transform, layers);
        } else if (shape != nullptr && shape->path.empty() && item.source.file) {
            const Rect box = to_face(item.bounds);
            layers.push_back({{"box", {box.x, box.y, box.width, box.height}},
                              {"file", item.source.file->path.filename().string()},
                              {"line", item.source.line}});
        }
    }
}

} // namespace

std::string state_json(const Snapshot& snapshot) {
    const Game* game = snapshot.shown ? &studio_of(*snapshot.shown).game() : nullptr;
    Reply extras{{"version", snapshot.version},
                 {"broken", snapshot.latest->problems.has(Severity::error)},
                 {"themes", game != nullptr ? game->tree["theme"].keys() : Strings{}},
                 {"shapes", Reply::object()}};
    for (std::size_t n = 0; game != nullptr && n < game->components.size(); ++n) {
        if (const auto* pieces = std::get_if<Pieces>(&game->components[n].content)) {
            const Strings outlines = split("rectangle rounded round hexagon", ' ');
            extras["shapes"][game->components[n].name] = {
                {"outline", outlines.at(static_cast<std::size_t>(pieces->outline))},
                {"radius", pieces->radius},
                {"bleed", pieces->bleed},
                {"safe", pieces->safe_margin()},
                {"backed", !pieces->back.text.empty()}};
        }
    }
    return "{\"game\": " + (game != nullptr ? game_json(*game) : "null") + ", " + compact(extras).substr(1);
}

std::string preview_problems_json(Reading& reading) {
    constexpr std::size_t most = 200;
    reading.check_all();
    Reply all = Reply::array();
    for (const Problem& problem : reading.problems.sorted()) {
        if (problem.severity != Severity::note && all.size() < most) {
            all.push_back({{"severity", name_of(problem.severity)},
                           {"file", problem.place.file ? problem.place.file->path.filename().string() : ""},
                           {"line", problem.place.line},
                           {"message", in_words(problem)},
                           {"hint", in_words(problem.hint)}});
            if (reading.game) {
                link_to_piece(all.back(), problem, *reading.game);
            }
        }
    }
    return compact(all);
}

std::string board_json(const Component& component, Reading& reading) {
    const Board& board = board_of(component);
    const Studio& studio = studio_of(reading);
    const BoardSheet sheet = measure_board(component, studio);
    Reply corners = Reply::array();
    for (const Point corner : board.grid.corners({})) {
        corners.push_back({corner.x - board.grid.centre({}).x, corner.y - board.grid.centre({}).y});
    }
    Reply terrains = Reply::array();
    for (const Node& terrain : studio.game().tree["terrain"].items) {
        terrains.push_back({{"id", terrain.key}, {"name", terrain["name"].text}, {"key", terrain["key"].text}});
    }
    Reply places = Reply::array();
    for (const Placement& place : board.places) {
        places.push_back({{"component", place.component},
                          {"row", place.row},
                          {"cell", board.cells[place.cell].id},
                          {"name", place.name.text.text}});
    }
    return compact({{"size", {sheet.size.width, sheet.size.height}},
                    {"origin", {sheet.origin.x, sheet.origin.y}},
                    {"corners", corners},
                    {"terrains", terrains},
                    {"places", places},
                    {"stamp", terrain_stamp(component, studio.game())}});
}

std::string layers_json(const Component& component, std::size_t row, bool back, Reading& reading) {
    const Pieces& pieces = pieces_of(component, row);
    const Game& game = studio_of(reading).game();
    Problems ignored;
    Studio studio(game, reading.job.share, ignored);
    studio.marks_layers = true;
    const Scope outer = game.scope();
    const Scope scope = outer.with(pieces.rows.items[row].fields);
    Reply layers = Reply::array();
    if (const Template* layout =
            find_template(game, interpolate(back ? pieces.back : pieces.front, scope, ignored), ignored)) {
        collect_layers(draw_face(*layout, pieces.size, 0, scope, "", studio), {}, layers);
    }
    return compact(layers);
}

std::string piece_svg(const Component& component, std::size_t row, bool back, double bleed, Reading& reading) {
    const Pieces& all = pieces_of(component, row);
    const Studio& studio = studio_of(reading);
    // The automatic layout weighs every row; a template needs only its own.
    const bool automatic = all.front.text.empty() || all.front.text.find('{') != std::string::npos;
    Pieces pieces{automatic ? all.rows : Rows{{all.rows.items[row]}, all.rows.columns, all.rows.count_column},
                  all.size,
                  all.outline,
                  all.radius,
                  0,
                  all.whole_page,
                  all.front,
                  all.back,
                  all.size_place,
                  "",
                  false,
                  all.duplex,
                  bleed,
                  0,
                  {}};
    const Faces faces(pieces, studio);
    const std::size_t index = automatic ? row : 0;
    Group face = back && faces.has_back(index) ? faces.back(index) : faces.front(index);
    face.transform = Transform::move({bleed, bleed});
    Page page{Rect::of(pieces.size).grown(bleed).size(), {}, {}};
    page.picture.fill(pieces.cut(bleed).transformed(face.transform), white);
    page.picture.add(std::move(face));
    return svg_of(page);
}

std::string board_png(Component component, const Strokes& strokes, bool set_up, double pixels, Reading& reading) {
    board_of(component);
    auto& board = std::get<Board>(component.content);
    for (const auto& [id, terrain] : strokes) {
        if (const auto cell = board.by_id.find(folded(id)); cell != board.by_id.end()) {
            board.cells[cell->second].terrain = terrain;
        }
    }
    if (!set_up) {
        component.table.set(Node::of_text("setup", "none"));
    }
    Panel panel = draw_board(component, studio_of(reading));
    const double longer = std::max(panel.size.width, panel.size.height);
    return png_of({panel.size, std::move(panel.picture), {}},
                  std::max(1, static_cast<int>(std::clamp(pixels, 200.0, 5000.0) / longer * mm_per_inch)));
}

} // namespace pb
