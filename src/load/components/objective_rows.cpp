#include "load/components/objective_rows.h"

namespace pb {

void add_objective_rows(const Value& board_name, Rows& rows, const Loading& loading) {
    const Board* board = loading.game.board(board_name, loading.problems);
    if (board == nullptr) {
        return;
    }
    std::vector<Value> listed;
    for (const Row& row : rows.items) {
        if (!is_stock(row.fields.place)) {
            listed.push_back({"", row.fields.place, row.fields["points"].number});
        }
    }
    for (const Objective& objective : board->objectives) {
        if (objective.points.blank()) {
            loading.problems.add({Severity::note, "points-disagree", objective.place,
                                  say("this objective is worth nothing, so the table of points leaves it out"),
                                  say("add points = 2, or whatever it is worth")});
        }
        if (!objective.points.number || std::ranges::count(listed, objective.points.number, &Value::number) > 0) {
            continue;
        }
        if (!listed.empty()) {
            loading.problems.warning(
                "points-disagree", objective.points.place,
                say("the map gives {0} for {1}, but no row of the table of points ({2}) does", objective.points.text,
                    in_quotes(objective.title), file_and_line(listed.front().place)),
                say("correct one of the numbers; or remove those rows, and the table is made from the map"));
        }
        const Value points = value_of(short_number(*objective.points.number), objective.points.place);
        rows.items.push_back({{{{"points", points}, {"for", {objective.title, objective.place}}}, objective.place}});
    }
}

} // namespace pb
