#include "model/document/live_value.h"

#include "model/game.h"

#include <set>

namespace pb {
namespace {

using Fact = LiveValue::Fact;

bool names_a_field(const LiveValue& live, const Scope& scope, const Game& game) {
    const std::string& first = live.steps.front();
    if (scope.find(live.field.name) != nullptr) {
        return true;
    }
    return scope.find(live.field.root()) != nullptr &&
           (live.steps.size() == 1 || game.component(first) == nullptr || find_named(game.lookups, first) != nullptr);
}

std::optional<std::string> fact_of(const Component& component, Fact fact) {
    const auto* board = std::get_if<Board>(&component.content);
    if (fact == Fact::count) {
        return std::to_string(component.count());
    }
    if (fact == Fact::title) {
        return component.title;
    }
    if (board != nullptr && fact != Fact::none) {
        return std::to_string(fact == Fact::rows ? board->grid.rows : board->grid.columns);
    }
    return std::nullopt;
}

/// The rows' count, or the value that they agree on.
std::string value_in_rows(const LiveValue& live, const Matcher& where, const Game& game, Problems& problems) {
    const auto rows = select_rows(live.source, where, game, problems);
    const bool counts = live.fact == Fact::count;
    std::set<std::string> values;
    int count = 0;
    for (const Counted& row : rows.value_or(std::vector<Counted>{})) {
        count += row.count;
        values.insert(counts ? "" : resolve(live.column, live.place, game.scope(problems).with(row.fields)).text);
    }
    const Message hint = say("pick the rows in brackets, such as {units[side=poles,type=infantry].attack}");
    if (rows && values.empty()) {
        problems.error("no-match", live.place, say("no row of {0} matches", in_quotes(live.source.name.text)), hint);
    } else if (values.size() > 1) {
        problems.error("ambiguous", live.place,
                       say("the rows differ in {0}: {1}", in_quotes(live.column.name),
                           in_quotes(joined({values.begin(), values.end()}, ", "))),
                       hint);
    }
    if (counts) {
        return std::to_string(count);
    }
    return values.empty() ? "" : *values.begin();
}

} // namespace

std::string LiveValue::text(const Scope& scope, const Game& game) const {
    Problems& problems = *scope.problems;
    if (formula) {
        return (*formula)(scope).text;
    }
    if (picks) {
        const Matcher where = matcher_of(*picks, source, game, problems);
        return where.given ? value_in_rows(*this, where, game, problems) : "";
    }
    const bool is_field = names_a_field(*this, scope, game);
    if (!is_field && steps.size() == 3 && find_named(game.lookups, steps.front()) != nullptr) {
        const Fields entry{{{steps[0], {steps[1], place}}}};
        return resolve(entry_key, place, scope.with(entry)).text;
    }
    if (is_field || steps.size() < 2 || is_built_in(steps.front())) {
        return resolve(field, place, scope).text;
    }
    if (const Component* component = game.component(source.name.text)) {
        if (auto known = fact_of(*component, fact)) {
            return std::move(*known);
        }
    }
    if (const Component* owner = game.component(steps.front());
        steps.size() == 3 && owner != nullptr && owner->rows() != nullptr) {
        problems.error("bad-value", place, say("a row is picked in brackets"),
                       say("write {0}", "{" + steps[0] + "[" + steps[1] + "]." + steps[2] + "}"));
        return "";
    }
    return value_in_rows(*this, {}, game, problems);
}

} // namespace pb
