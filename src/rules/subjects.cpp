#include "rules/check.h"

namespace pb {
namespace {

Node fields_of(const std::map<std::string, std::string>& values, const Place& place) {
    Node fields;
    fields.place = place;
    for (const auto& [key, text] : values) {
        fields.items.push_back(Node::of_text(key, text, place));
    }
    return fields;
}

/// A cell in several areas is given the one that `wanted` names.
std::vector<Counted> cells_of(const Board& board, const Place& place, const std::string& wanted) {
    std::map<std::size_t, std::string> areas;
    for (const Area& area : board.areas) {
        for (const std::size_t cell : area.cells) {
            areas[cell] =
                areas[cell].empty() || same_key(area.name.text.text, wanted) ? area.name.text.text : areas[cell];
        }
    }
    std::vector<Counted> all;
    for (const BoardCell& cell : board.cells) {
        const Cell number = board.grid.holds(cell.at) ? board.grid.numbered(cell.at) : Cell{};
        all.push_back({fields_of({{"name", cell.id},
                                  {"id", cell.id},
                                  {"column", std::to_string(number.column)},
                                  {"row", std::to_string(number.row)},
                                  {"terrain", cell.terrain},
                                  {"label", cell.label},
                                  {"area", areas[all.size()]},
                                  {"neighbours", std::to_string(cell.neighbours.size())}},
                                 place)});
    }
    return all;
}

std::vector<Counted> parts_of(const Board& board, const std::string& part, const Place& place) {
    std::vector<Counted> all;
    for (const Placement& piece : part == "places" ? board.places : std::vector<Placement>{}) {
        Node fields = fields_of({{"cell", board.cells[piece.cell].id}, {"terrain", board.cells[piece.cell].terrain}},
                                piece.place);
        std::ranges::for_each(piece.fields.items, [&](const Node& field) { fields.set(field); });
        all.push_back({std::move(fields)});
    }
    for (const Objective& goal : part == "objectives" ? board.objectives : std::vector<Objective>{}) {
        all.push_back({fields_of({{"name", goal.name.text.text},
                                  {"points", goal.points},
                                  {"side", goal.side},
                                  {"cells", std::to_string(goal.cells.size())}},
                                 goal.place)});
    }
    for (const Landmark& landmark : part == "landmarks" ? board.landmarks : std::vector<Landmark>{}) {
        all.push_back({fields_of(
            {{"name", landmark.name.text.text}, {"type", landmark.type}, {"cell", board.cells[landmark.cell].id}},
            place)});
    }
    for (const MapLine& line : part == "lines" ? board.lines : std::vector<MapLine>{}) {
        all.push_back({fields_of({{"name", line.name.text.text}, {"type", line.type}}, line.place)});
    }
    return all;
}

} // namespace

std::optional<std::vector<Counted>> subjects_of(const Node& reference, const Node& where, const Game& game,
                                                Problems& problems) {
    const std::size_t dot = reference.text.rfind('.');
    std::vector<Counted> all;
    if (dot != std::string::npos && game.component(reference.text) == nullptr) {
        const std::string part = folded(reference.text.substr(dot + 1));
        const Node name = Node::of_text("", reference.text.substr(0, dot), reference.place);
        const Board* board = game.board(name, problems);
        const Strings parts = split("cells places objectives landmarks lines", ' ');
        if (std::ranges::count(parts, part) == 0) {
            problems.error("bad-value", reference.place, "a board has no " + in_quotes(part) + " to count",
                           suggestion(part, parts));
        }
        if (board == nullptr || std::ranges::count(parts, part) == 0) {
            return std::nullopt;
        }
        const Place& place = game.component(name.text)->table.key_place;
        all = part == "cells" ? cells_of(*board, place, where["area"].text) : parts_of(*board, part, place);
    } else if (const Rows* rows = game.rows(reference, problems)) {
        for (const Row& row : rows->items) {
            all.push_back({row.fields, row.count});
        }
    } else {
        return std::nullopt;
    }
    const Scope outer = game.scope();
    std::erase_if(all, [&](const Counted& subject) { return !matches(where, outer.with(subject.fields), problems); });
    return all;
}

} // namespace pb
