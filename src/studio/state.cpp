// What the page is told of a game as it was read, and of its problems.
#include "commands/json.h"
#include "commands/report.h"
#include "layout/board/board_picture.h"
#include "studio/file_names.h"
#include "studio/studio.h"
#include "studio/terrain.h"
#include "studio/written.h"

#include <set>

namespace pb {
namespace {

/// The row that a problem is about or lies in; or else its component.
void link_to_piece(PageJson& entry, const Problem& problem, const Game& game) {
    const Place& at = problem.place;
    const Subject& subject = problem.subject;
    for (const Component& component : game.components) {
        const bool named = component.name == subject.component;
        const auto* pieces = std::get_if<Pieces>(&component.content);
        for (std::size_t n = 0; pieces != nullptr && n < pieces->rows.items.size(); ++n) {
            const Row& row = pieces->rows.items[n];
            const Place& own = row.fields.place;
            const bool lies_in_it = own.file && at.file && own.line == at.line && own.file->path == at.file->path;
            if (subject.row > 0 ? named && row.fields.number == subject.row : lies_in_it) {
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

PageJson problem_entry(const Problem& problem, Reading& reading, const Catalogue& catalogue) {
    const Place& place = problem.place;
    PageJson entry{{"severity", name_of(problem.severity)},
                   {"code", problem.code},
                   {"file", place.file ? to_text(place.file->path.filename()) : ""},
                   {"source", place.file ? name_within_game(place.file->path, reading.file) : ""},
                   {"line", place.line},
                   {"column", place.column},
                   {"at", place_id(place)},
                   {"path", setting_at(place, reading)},
                   {"message", in_words(problem, catalogue)},
                   {"hint", in_words(problem.hint, catalogue)}};
    if (reading.game) {
        link_to_piece(entry, problem, *reading.game);
    }
    return entry;
}

PageJson problem_entries(Reading& reading, const Catalogue& catalogue) {
    constexpr std::size_t most = 200;
    reading.check_all();
    PageJson all = PageJson::array();
    std::set<std::string> told;
    for (const Problem& found : reading.problems.sorted()) {
        const Problem problem = reading.game ? in_own_file(found, *reading.game) : found;
        if (problem.severity != Severity::note && all.size() < most && told.insert(describe(problem, {})).second) {
            all.push_back(problem_entry(problem, reading, catalogue));
        }
    }
    return all;
}

std::string state_json(const Snapshot& snapshot) {
    const Game* game = snapshot.shown ? &workshop_of(*snapshot.shown).game() : nullptr;
    PageJson extras{{"version", snapshot.version},
                    {"edition", snapshot.latest->edition},
                    {"broken", snapshot.latest->problems.has(Severity::error)},
                    {"pixel", game != nullptr ? game->pixel : 0},
                    {"themes", game != nullptr ? game->theme_names : Strings{}},
                    {"fonts", game != nullptr ? snapshot.shown->tools->supplies->fonts.families() : Strings{}},
                    {"shapes", PageJson::object()}};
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
    return "{\"game\": " + (game != nullptr ? game_json(*game) : "null") + ", " + json_text(extras).substr(1);
}

PageJson board_json(const Component& component, const Snapshot& snapshot) {
    const Board& board = board_of(component);
    const Workshop& workshop = workshop_of(*snapshot.shown);
    PageJson corners = PageJson::array();
    for (const Point corner : board.grid.corners({})) {
        corners.push_back({corner.x - board.grid.centre({}).x, corner.y - board.grid.centre({}).y});
    }
    PageJson terrains = PageJson::array();
    for (const Terrain& terrain : workshop.game().terrains) {
        terrains.push_back({{"id", terrain.name},
                            {"name", terrain.title},
                            {"key", terrain.key.text},
                            {"line", terrain.is_line()},
                            {"edges", terrain.along_edges}});
    }
    PageJson places = PageJson::array();
    for (const Placement& place : board.places) {
        places.push_back({{"component", place.component},
                          {"row", place.row},
                          {"cell", board.cells[place.cell].id},
                          {"name", place.name.text},
                          {"at", place_id(place.place)},
                          {"path", setting_at(place.place, *snapshot.shown)},
                          {"rivals", place.rivals}});
    }
    Strings hidden;
    for (const BoardCell& cell : board.cells) {
        if (!board.shows(cell)) {
            hidden.push_back(cell.id);
        }
    }
    PageJson reply = measures_of(measure_board(component, workshop));
    reply["corners"] = corners;
    reply["terrains"] = terrains;
    reply["places"] = places;
    reply["hidden"] = hidden;
    reply["repainted"] = repainted_cells(component, snapshot);
    reply["stamp"] = terrain_stamp(board);
    return reply;
}

} // namespace

Reply get_state(Studio& studio, const Query& query) { return {"application/json", state_json(studio.snapshot(query))}; }

Reply get_problems(Studio& studio, const Query& query) {
    const PageJson problems = problem_entries(*studio.snapshot(query).latest, query.messages);
    return from_shown(studio, query, [&](const Snapshot&) { return json_reply(problems); });
}

Reply get_wait(Studio& studio, const Query& query) {
    constexpr int most_looks = 800;
    constexpr std::chrono::milliseconds between_looks(3);
    const auto known = static_cast<int>(query.number("version"));
    for (int n = 0; n < most_looks && studio.snapshot(query).version == known; ++n) {
        std::this_thread::sleep_for(between_looks);
    }
    return json_reply(studio.snapshot(query).version);
}

Reply get_board(Studio& studio, const Query& query) {
    return from_shown(studio, query,
                      [&](const Snapshot& now) { return json_reply(board_json(component_asked(query, now), now)); });
}

} // namespace pb
