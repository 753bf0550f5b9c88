// Sums and counts over a table, in which each row counts as often as it is printed.
#include "model/totals.h"

#include "model/expression/call.h"
#include "model/game.h"

namespace pb {
namespace {

/// All that a total reads of the row that asks for it.
void add_own_values(const Call& call, std::string& key) {
    using Kind = Expression::Kind;
    for (const Expression& argument : call.expression().arguments) {
        if (argument.kind == Kind::call) {
            add_own_values(call.of(argument), key);
        } else if (argument.kind != Kind::constant && argument.kind != Kind::field) {
            key += '\0' + call.of(argument).result().text;
        }
    }
}

template <class Items> double total_over(const Items& rows, const Call& call, bool sums, const Scope& of_game) {
    const std::size_t test = sums ? 1 : 0;
    double total = 0;
    for (const auto& row : rows) {
        const Scope scope = of_game.with(row.fields);
        const Call own = call.within(scope);
        if (row.count > 0 && (call.size() <= test || own.truth(test))) {
            total += row.count * (sums ? own.number(0) : 1);
        }
    }
    return total;
}

std::optional<double> total_of(const Call& call, bool sums, Problems& problems) {
    const RowSource& table = call.expression().table;
    const Game& game = *call.scope().game;
    const Scope of_game = game.scope(problems);
    try {
        if (const Rows* own = call.scope().totals->unfinished;
            own != nullptr && same_key(own->owner, table.name.text)) {
            return total_over(own->items, call, sums, of_game);
        }
        if (table.of_board && game.component(table.name.text) == nullptr) {
            const auto parts = select_rows(table, {}, game, problems);
            return parts ? std::optional(total_over(*parts, call, sums, of_game)) : std::nullopt;
        }
        const Rows* rows = game.rows(table.name, problems);
        return rows != nullptr ? std::optional(total_over(rows->items, call, sums, of_game)) : std::nullopt;
    } catch (const AbandonedFormula&) {
        return std::nullopt;
    }
}

Value kept_total(const Call& call, bool sums) {
    const Scope& scope = call.scope();
    if (scope.game == nullptr) {
        call.fail(say("no table is known here"), say("use it in a template, or in a component's fields"));
    }
    std::string key = call.expression().written;
    add_own_values(call, key);
    const Totals::Total& total = scope.totals->known.get(key, [&] {
        Problems problems;
        const auto number = total_of(call, sums, problems);
        return Totals::Total{number, problems.sorted()};
    });
    for (const Problem& problem : total.problems) {
        scope.problems->add(problem);
    }
    if (!total.number) {
        throw AbandonedFormula{};
    }
    return call.give_number(*total.number);
}

} // namespace

Value sum_of_rows(const Call& call) { return kept_total(call, true); }
Value count_of_rows(const Call& call) { return kept_total(call, false); }

} // namespace pb
