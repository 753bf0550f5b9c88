#include "commands/json.h"

#include "base/system.h"

#include <nlohmann/json.hpp>

namespace pb {
namespace {

using Json = nlohmann::ordered_json;

double rounded(double mm) { return std::round(mm * 1000) / 1000; }

std::string indented(const Json& value) { return value.dump(1, ' ', false, Json::error_handler_t::replace); }
std::string on_one_line(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json fields_json(const Fields& fields) {
    Json object = Json::object();
    for (const Field& field : fields.items) {
        object[field.name] = field.value.text;
    }
    return object;
}

void describe_in(Json& entry, const Rows& rows) {
    entry["count_column"] = rows.count_column;
    Json& all = entry["pieces"] = Json::array();
    for (const Row& row : rows.items) {
        all.push_back({{"count", row.count}, {"fields", fields_json(row.fields)}});
    }
}

Json ids_json(const Board& board, const std::vector<std::size_t>& cells) {
    Json ids = Json::array();
    for (const std::size_t cell : cells) {
        ids.push_back(board.cells[cell].id);
    }
    return ids;
}

void describe_in(Json& entry, const Board& board) {
    const char* cells = board.grid.is_hex() ? "hex" : "square";
    entry["grid"] = board.of_points ? "points" : cells;
    entry["columns"] = board.grid.columns;
    entry["rows"] = board.grid.rows;
    entry["cell_mm"] = rounded(board.grid.size);
    for (const char* key : {"areas", "places", "objectives", "landmarks", "lines", "cells"}) {
        entry[key] = Json::array();
    }
    for (const Area& area : board.areas) {
        entry["areas"].push_back({{"name", area.name.text}, {"cells", ids_json(board, area.cells)}});
    }
    for (const Placement& place : board.places) {
        entry["places"].push_back({{"cell", board.cells[place.cell].id}, {"fields", fields_json(place.fields)}});
    }
    for (const Objective& objective : board.objectives) {
        entry["objectives"].push_back(
            {{"points", objective.points.text}, {"side", objective.side}, {"cells", ids_json(board, objective.cells)}});
    }
    for (const Landmark& landmark : board.landmarks) {
        entry["landmarks"].push_back(
            {{"type", landmark.type}, {"name", landmark.name.text}, {"cell", board.cells[landmark.cell].id}});
    }
    for (const MapLine& line : board.lines) {
        Strings ids;
        std::ranges::transform(line.cells, std::back_inserter(ids), [&](Cell cell) { return board.grid.id(cell); });
        entry["lines"].push_back({{"type", line.kind}, {"name", line.name.text}, {"cells", ids}});
    }
    for (const BoardCell& cell : board.cells) {
        entry["cells"].push_back({{"id", cell.id},
                                  {"terrain", cell.terrain},
                                  {"label", cell.label},
                                  {"x_mm", rounded(cell.centre.x)},
                                  {"y_mm", rounded(cell.centre.y)},
                                  {"neighbours", ids_json(board, cell.neighbours)}});
    }
}

void describe_in(Json& entry, const Tracks& tracks) {
    entry["space_mm"] = rounded(tracks.space);
    describe_in(entry, tracks.rows);
}

void describe_in(Json& entry, const Document& document) {
    entry["size_mm"] = {rounded(document.page.width), rounded(document.page.height)};
}

void describe_in(Json& entry, const Nets& nets) {
    entry["shape"] = nets.shape;
    describe_in(entry, nets.rows);
}

void describe_in(Json& entry, const Pieces& pieces) {
    entry["size_mm"] = {rounded(pieces.size.width), rounded(pieces.size.height)};
    describe_in(entry, pieces.rows);
    if (pieces.copies > 0) {
        entry["copies"] = pieces.copies;
        Json& spares = entry["spares"] = Json::array();
        for (const Spare& spare : pieces.spares) {
            spares.push_back({{"name", spare.name}, {"count", spare.count}});
        }
    }
}

/// The notes, or else all but them.
Json listed(const std::vector<Problem>& problems, bool notes, const Catalogue& catalogue) {
    Json all = Json::array();
    for (const Problem& problem : problems) {
        if ((problem.severity == Severity::note) == notes) {
            all.push_back({{"severity", name_of(problem.severity)},
                           {"code", problem.code},
                           {"file", problem.place.file ? to_text(problem.place.file->path) : ""},
                           {"line", problem.place.line},
                           {"column", problem.place.column},
                           {"message", in_words(problem, catalogue)},
                           {"hint", in_words(problem.hint, catalogue)}});
        }
    }
    return all;
}

Json outcomes_json(const Outcomes& outcomes) {
    Json chances = Json::object();
    for (const auto& [name, chance] : outcomes) {
        chances[name] = chance.text();
    }
    return chances;
}

} // namespace

std::string game_json(const Game& game) {
    Json components = Json::array();
    for (const Component& component : game.components) {
        Json entry{{"name", component.name},
                   {"kind", component.kind},
                   {"title", component.title},
                   {"count", component.count()}};
        std::visit([&](const auto& content) { describe_in(entry, content); }, component.content);
        components.push_back(std::move(entry));
    }
    Strings scenarios;
    std::ranges::transform(game.scenarios, std::back_inserter(scenarios), &Scenario::name);
    return indented({{"name", game.name},
                     {"title", game.title},
                     {"language", game.language},
                     {"languages", game.languages},
                     {"scenarios", scenarios},
                     {"components", std::move(components)}});
}

std::string problems_json(const std::vector<Problem>& problems, const Catalogue& catalogue) {
    return indented({{"problems", listed(problems, false, catalogue)}, {"notes", listed(problems, true, catalogue)}});
}

std::string notes_json(const std::vector<Problem>& problems, const Catalogue& catalogue) {
    return indented(listed(problems, true, catalogue));
}

std::string odds_json(const Game& game, const Roll& roll) {
    Json row{{"game", game.name},
             {"name", roll.name},
             {"mechanic", name_of(roll.dice.mechanic)},
             {"attacker", roll.attacker.name},
             {"attacker_side", roll.attacker.side},
             {"defender", roll.defender.name},
             {"defender_side", roll.defender.side},
             {"terrain", roll.terrain},
             {"case", roll.label},
             {"dice", roll.dice.count},
             {"sides", roll.dice.sides},
             {"strength", roll.dice.strength},
             {"target", roll.dice.target},
             {"outcomes", outcomes_json(outcomes_of(roll.dice))}};
    if (roll.dice.mechanic == Mechanic::draw) {
        row.update(Json{{"hand", roll.dice.count}, {"deck", roll.dice.sides}, {"matching", roll.dice.strength}});
    }
    if (roll.dice.table != nullptr) {
        row["shift"] = roll.dice.shift;
        row["column"] = roll.dice.table->columns[column_of(roll.dice)].heading;
    }
    return on_one_line(row);
}

std::string make_up_json(const Game& game, const Rows& rows, const std::string& column,
                         const std::vector<Portion>& portions) {
    Json values = Json::array();
    for (const Portion& portion : portions) {
        values.push_back({{"value", portion.value}, {"count", portion.count}});
    }
    const Json entry{
        {"game", game.name}, {"from", rows.owner}, {"column", column}, {"total", rows.total()}, {"values", values}};
    return on_one_line(entry);
}

std::string results_json(const Game& game, const Odds& odds) {
    const ResultsTable& table = odds.table;
    Strings rolls;
    std::ranges::transform(table.rows, std::back_inserter(rolls), &ResultsTable::Line::heading);
    Json results = Json::array();
    for (const ResultsTable::Result& result : table.results) {
        results.push_back({{"result", result.name},
                           {"name", result.meaning},
                           {"colour", result.colour ? to_hex(*result.colour) : ""}});
    }
    Json columns = Json::array();
    for (std::size_t n = 0; n < table.columns.size(); ++n) {
        Strings cells;
        for (const ResultsTable::Line& row : table.rows) {
            cells.push_back(table.results[row.results[n]].name);
        }
        columns.push_back({{"ratio", table.columns[n].heading},
                           {"results", cells},
                           {"outcomes", outcomes_json(outcomes_in(table, n))}});
    }
    const Json entry{
        {"game", game.name}, {"name", odds.name}, {"rolls", rolls}, {"results", results}, {"columns", columns}};
    return on_one_line(entry);
}

} // namespace pb
