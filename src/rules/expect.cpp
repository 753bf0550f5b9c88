// The facts that a game declares about its rows.
#include "rules/expect.h"

#include "rules/check.h"

namespace pb {

namespace {

Value number_value(double number) { return value_of(short_number(number)); }

Message label_of_total(const Expectation& expect) {
    const std::string rows = in_quotes(expect.source.name.text);
    if (expect.kind == Expectation::Kind::count) {
        return expect.where.given ? say("the count of {0} where {1}", rows, expect.where.text)
                                  : say("the count of {0}", rows);
    }
    const std::string field = in_quotes(expect.field.written.text);
    return expect.where.given ? say("the sum of {0} in {1} where {2}", field, rows, expect.where.text)
                              : say("the sum of {0} in {1}", field, rows);
}

Message label_of_cell(const Expectation& expect, const Fields& row) {
    const std::string field = in_quotes(expect.field.written.text);
    return row.place.file
               ? say("{0} of the row {1} ({2})", field, in_quotes(name_of_row(row)), file_and_line(row.place))
               : say("{0} of the row {1}", field, in_quotes(name_of_row(row)));
}

Value tested_field(const Expectation& expect, const Counted& row, const Scope& scope) {
    return expect.field(scope.with(row.fields));
}

void check_total(const Expectation& expect, const std::vector<Counted>& rows, const Scope& scope) {
    constexpr std::size_t most_listed = 12;
    double total = 0;
    Strings shares;
    for (const Counted& row : rows) {
        const Value value = expect.kind == Expectation::Kind::sum ? tested_field(expect, row, scope) : number_value(1);
        if (!value.number && !value.text.empty()) {
            report_unmet(expect, value.place, label_of_total(expect),
                         say("{0} is not a number, so it cannot be added", in_quotes(value.text)), *scope.problems);
        }
        const double share = value.number.value_or(0) * row.count;
        total += share;
        if (rows.size() <= most_listed && row.count > 0) {
            const std::string line = row.fields.place.file ? " (" + file_and_line(row.fields.place) + ")" : "";
            shares.push_back(in_quotes(name_of_row(row.fields)) + line + " " + short_number(share));
        }
    }
    const std::string sum = short_number(total);
    const Value found{shares.empty() ? sum : sum + " = " + joined(shares, " + "), {}, parse_number(sum)};
    if (auto breach = breach_of(expect, found)) {
        report_unmet(expect, breach->limit, label_of_total(expect), std::move(breach->message), *scope.problems);
    }
}

void check_test(const Expectation& expect, const Scope& scope, const Place& place, Message label) {
    Problems faults;
    Scope own = scope;
    own.problems = &faults;
    const bool holds = expect.that(own).is_true();
    for (Problem& fault : faults.sorted()) {
        scope.problems->add(std::move(fault));
    }
    if (!holds && !faults.has(Severity::error)) {
        report_unmet(expect, place, std::move(label), say("expected {0} to be true", expect.that.written.text),
                     *scope.problems);
    }
}

void check_each(const Expectation& expect, const std::vector<Counted>& rows, const Scope& scope) {
    Problems& problems = *scope.problems;
    std::map<std::string, const Fields*> seen;
    for (const Counted& row : rows) {
        if (expect.that.given) {
            check_test(expect, scope.with(row.fields), first_own({row.fields.place, expect.place}),
                       label_of_row(row.fields));
            continue;
        }
        const Value value = tested_field(expect, row, scope);
        if (auto breach = breach_of(expect, value)) {
            report_unmet(expect, first_own({value.place, row.fields.place, expect.place}),
                         label_of_cell(expect, row.fields), std::move(breach->message), problems);
        }
        if (const auto [first, added] = seen.try_emplace(folded(value.text), &row.fields);
            expect.unique && !added && !value.text.empty()) {
            report_unmet(expect, value.place, label_of_cell(expect, row.fields),
                         say("expected it to be unique, but {0} ({1}) has {2} too",
                             in_quotes(name_of_row(*first->second)), file_and_line(first->second->place),
                             in_quotes(value.text)),
                         problems);
        }
    }
    if (rows.empty()) {
        problems.error("no-match", expect.where.place,
                       say("nothing in {0} is there to test", in_quotes(expect.source.name.text)),
                       say("compare the values with the rows"));
    }
}

void check_expectation(const Expectation& expect, const Game& game, Problems& problems) {
    using Kind = Expectation::Kind;
    if (expect.kind == Kind::that) {
        check_test(expect, game.scope(problems), expect.that.place(), {});
    } else if (expect.kind == Kind::symmetric || expect.kind == Kind::straight) {
        if (const Board* board = game.board(expect.source.name, problems)) {
            (expect.kind == Kind::symmetric ? check_symmetry : check_straightness)(expect, *board, problems);
        }
    } else if (const auto rows = select_rows(expect.source, expect.where, game, problems)) {
        (expect.kind == Kind::every ? check_each : check_total)(expect, *rows, game.scope(problems));
    }
}

} // namespace

void report_unmet(const Expectation& expect, const Place& place, Message label, Message message, Problems& problems) {
    const std::string line = file_and_line(expect.place);
    problems.add(
        {Severity::error,
         "expectation",
         place,
         std::move(message),
         expect.why ? say("{0} ({1})", *expect.why, line) : say("correct the data, or the [[expect]] ({0})", line),
         {.label = std::move(label)}});
}

std::optional<Breach> breach_of(const Expectation& expect, const Value& found) {
    const auto shown = [](const Value& value) { return value.number ? value.text : in_quotes(value.text); };
    const auto is_it = [&](const Value& other) {
        return folded(other.text) == folded(found.text) || (found.number && found.number == other.number);
    };
    if (expect.equals && !is_it(*expect.equals)) {
        return Breach{expect.equals->place,
                      say("expected it to be {0}, but found {1}", shown(*expect.equals), shown(found))};
    }
    if (expect.one_of.given && std::ranges::none_of(expect.one_of.value, is_it)) {
        Strings allowed;
        std::ranges::transform(expect.one_of.value, std::back_inserter(allowed), &Value::text);
        return Breach{expect.one_of.place,
                      say("expected it to be one of {0}, but found {1}", joined(allowed, ", "), shown(found))};
    }
    if (expect.min.given && !(found.number >= expect.min.value)) {
        return Breach{expect.min.place, say("expected it to be at least {0}, but found {1}",
                                            short_number(expect.min.value), shown(found))};
    }
    if (expect.max.given && !found.text.empty() && !(found.number && *found.number <= expect.max.value)) {
        return Breach{expect.max.place, say("expected it to be at most {0}, but found {1}",
                                            short_number(expect.max.value), shown(found))};
    }
    return std::nullopt;
}

void check_expectations(const Game& game, Problems& problems) {
    for (const Expectation& expect : game.expectations) {
        check_expectation(expect, game, problems);
    }
}

} // namespace pb
