#include "model/selection.h"

#include "model/game.h"

namespace pb {
namespace {

Counted counted(const std::map<std::string, std::string>& texts, const Place& place) {
    Fields fields{{}, place};
    for (const auto& [name, text] : texts) {
        fields.items.push_back({name, value_of(text, place)});
    }
    return {std::move(fields)};
}

/// A cell in several areas is given the one that the matcher asks for.
std::vector<Counted> cells_of(const Board& board, const Matcher& where, const Place& place) {
    const Condition* asked = where.on("area");
    const Equal* wanted =
        asked != nullptr && asked->any_of.size() == 1 ? std::get_if<Equal>(&asked->any_of[0]) : nullptr;
    std::map<std::size_t, std::string> areas;
    for (const Area& area : board.areas) {
        for (const std::size_t cell : area.cells) {
            if (areas[cell].empty() || (wanted != nullptr && same_key(area.name.text, wanted->value.written.text))) {
                areas[cell] = area.name.text;
            }
        }
    }
    std::vector<Counted> all;
    for (const BoardCell& cell : board.cells) {
        const Cell number = board.grid.holds(cell.at) ? board.grid.numbered(cell.at) : Cell{};
        all.push_back(counted({{"name", cell.id},
                               {"id", cell.id},
                               {"column", std::to_string(number.column)},
                               {"row", std::to_string(number.row)},
                               {"terrain", cell.terrain},
                               {"label", cell.label},
                               {"area", areas[all.size()]},
                               {"neighbours", std::to_string(cell.neighbours.size())}},
                              place));
    }
    return all;
}

std::vector<Counted> parts_of(const Board& board, BoardPart part, const Matcher& where, const Place& place) {
    std::vector<Counted> all;
    switch (part) {
    case BoardPart::cells: return cells_of(board, where, place);
    case BoardPart::places:
        for (const Placement& piece : board.places) {
            const BoardCell& cell = board.cells[piece.cell];
            all.push_back(counted({{"cell", cell.id}, {"terrain", cell.terrain}}, piece.place));
            for (const Field& field : piece.fields.items) {
                all.back().fields.set(field.name, field.value);
            }
        }
        break;
    case BoardPart::objectives:
        for (const Objective& goal : board.objectives) {
            all.push_back(counted({{"name", goal.name.text},
                                   {"points", goal.points.text},
                                   {"side", goal.side},
                                   {"cells", std::to_string(goal.cells.size())}},
                                  goal.place));
        }
        break;
    case BoardPart::landmarks:
        for (const Landmark& landmark : board.landmarks) {
            all.push_back(counted(
                {{"name", landmark.name.text}, {"type", landmark.type}, {"cell", board.cells[landmark.cell].id}},
                place));
        }
        break;
    case BoardPart::lines:
        for (const MapLine& line : board.lines) {
            all.push_back(counted({{"name", line.name.text}, {"type", line.kind}}, line.place));
        }
        break;
    }
    return all;
}

std::optional<std::vector<Counted>> all_of_board(const RowSource& source, const Matcher& where, const Game& game,
                                                 Problems& problems) {
    const auto& [name, written, part] = *source.of_board;
    const Board* board = game.board({name, source.name.place}, problems);
    if (!part) {
        problems.error("bad-value", source.name.place, say("a board has no {0} to count", in_quotes(written)),
                       suggestion(written, names_in(board_parts)));
    }
    if (board == nullptr || !part) {
        return std::nullopt;
    }
    return parts_of(*board, *part, where, game.component(name)->place);
}

/// The first column in which some row has that value.
std::optional<Reference> column_holding(const std::string& value, const std::vector<Counted>& rows) {
    const std::string wanted = folded(value);
    for (const Counted& row : rows) {
        for (const Field& field : row.fields.items) {
            if (folded(field.value.text) == wanted) {
                return Reference{field.name};
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<std::vector<Counted>> select_rows(const RowSource& source, const Matcher& where, const Game& game,
                                                Problems& problems) {
    const Scope scope = game.scope(problems);
    if (source.of_board && game.component(source.name.text) == nullptr) {
        auto all = all_of_board(source, where, game, problems);
        if (all) {
            std::erase_if(*all, [&](const Counted& one) { return !where.matches(scope.with(one.fields)); });
        }
        return all;
    }
    const Rows* rows = game.rows(source.name, problems);
    if (rows == nullptr) {
        return std::nullopt;
    }
    std::vector<Counted> matching;
    for (const Row& row : rows->items) {
        if (where.matches(scope.with(row.fields))) {
            matching.push_back({row.fields, row.count});
        }
    }
    return matching;
}

void report_no_piece(const std::string& component, const Place& place, Problems& problems) {
    problems.error("no-match", place, say("no piece of {0} matches", in_quotes(component)),
                   say("compare the values with the rows, which punchboard list --json shows"));
}

Matcher matcher_of(const std::vector<Pick>& picks, const RowSource& source, const Game& game, Problems& problems) {
    const Place& place = source.name.place;
    Matcher matcher{{}, place};
    for (const Pick& pick : picks) {
        const auto rows = pick.field ? std::nullopt : select_rows(source, {}, game, problems);
        if (const auto field = rows ? column_holding(pick.value, *rows) : pick.field) {
            matcher.demand(*field, {pick.value, place});
        } else if (rows) {
            problems.error("no-match", place,
                           say("no row of {0} has {1}", in_quotes(source.name.text), in_quotes(pick.value)),
                           say("compare it with the rows in this language, which punchboard list --json shows"));
        }
    }
    return matcher;
}

} // namespace pb
