#include "load/results_table.h"

#include "base/quantity.h"

#include <limits>

namespace pb {

namespace {

/// Such as 3:2, 1-2 or 1.5/1. A < or a + at the table's ends says only what holds there anyway.
std::optional<double> parse_ratio(std::string text) {
    for (const std::string_view sign : {"<", ">", "≤", "≥", "+"}) {
        text = replaced(std::move(text), sign, "");
    }
    for (const std::string_view separator : {"-", "–", "/"}) {
        text = replaced(std::move(text), separator, ":");
    }
    const Strings parts = split(text, ':');
    const double attack = parts.size() == 2 ? parse_number(trimmed(parts[0])).value_or(0) : 0;
    const double defence = parts.size() == 2 ? parse_number(trimmed(parts[1])).value_or(0) : 0;
    return attack > 0 && defence > 0 ? std::optional(attack / defence) : std::nullopt;
}

/// Such as 4 or 2-3.
std::optional<ResultsTable::Line> parse_totals(const std::string& text) {
    if (const auto least = text.ends_with('+') ? parse_count(text.substr(0, text.size() - 1)) : std::nullopt) {
        return ResultsTable::Line{text, *least, std::numeric_limits<int>::max()};
    }
    const Strings ends = split(replaced(text, "–", "-"), '-');
    if (ends.empty() || ends.size() > 2) {
        return std::nullopt;
    }
    const auto lowest = parse_count(trimmed(ends.front()));
    const auto highest = parse_count(trimmed(ends.back()));
    if (!lowest || !highest || *lowest > *highest) {
        return std::nullopt;
    }
    return ResultsTable::Line{joined(ends, "–"), *lowest, *highest};
}

void read_ratios(ResultsTable& table, const Rows& rows, const Value& name, Problems& problems) {
    if (rows.columns.size() < 2) {
        problems.error("bad-value", name.place, say("the table {0} has no column of results", in_quotes(name.text)),
                       say("head its columns with the roll, and then with rising ratios such as 1:2, 1:1 and 3:2"));
    }
    for (std::size_t n = 1; n < rows.columns.size(); ++n) {
        const double ratio = parse_ratio(rows.columns[n]).value_or(0);
        if (ratio <= (table.columns.empty() ? 0 : table.columns.back().ratio)) {
            problems.error(
                "bad-value", name.place,
                say("the column {0} is not a ratio, or is no higher than the last", in_quotes(rows.columns[n])),
                say("head its columns with the roll, and then with rising ratios such as 1:2, 1:1 and 3:2"));
        }
        table.columns.push_back({rows.columns[n], ratio});
    }
}

void read_meanings(ResultsTable& table, const Rows& rows, const Loading& loading) {
    for (const Row& row : rows.items) {
        const auto colour =
            types::colour.read(node_of(row.fields[column::colour]), {"colour", forms::colour, {loading.problems}});
        table.results.push_back({rows.columns.empty() ? "" : row.fields[rows.columns.front()].text,
                                 row.fields[column::name].text, colour.value_or(std::nullopt)});
    }
}

/// Its place among the table's results, to which it is added unless those are `listed`.
std::size_t result_in(const Value& cell, bool listed, ResultsTable& table, Problems& problems) {
    const auto known = std::ranges::find(table.results, cell.text, &ResultsTable::Result::name);
    const auto index = static_cast<std::size_t>(known - table.results.begin());
    if (cell.blank()) {
        problems.error("bad-value", cell.place, say("this roll has no result"),
                       say("write one, or a dash for no effect"));
    } else if (known == table.results.end() && listed) {
        problems.error("unknown-entry", cell.place, say("the result {0} has no meaning", in_quotes(cell.text)),
                       suggestion(cell.text, names_in(table.results)));
    } else if (known == table.results.end()) {
        table.results.push_back({cell.text});
    }
    return index;
}

void read_result_rows(ResultsTable& table, const Rows& rows, bool listed, Problems& problems) {
    for (const Row& row : rows.items) {
        const Value& roll = row.fields[rows.columns.front()];
        auto line = parse_totals(roll.text);
        if (!line || (!table.rows.empty() && line->lowest <= table.rows.back().highest)) {
            problems.error("bad-value", roll.place,
                           say("{0} is not a roll, or is no higher than the last", in_quotes(roll.text)),
                           say("write a total such as 4, or several such as 2-3"));
            continue;
        }
        for (const ResultsTable::Column& column : table.columns) {
            Value cell = row.fields[column.heading];
            cell.place = cell.place.file ? cell.place : row.fields.place;
            line->results.push_back(result_in(cell, listed, table, problems));
        }
        table.rows.push_back(std::move(*line));
    }
}

void check_every_total(const ResultsTable& table, const Value& name, Problems& problems) {
    std::int64_t next = table.dice;
    for (const ResultsTable::Line& row : table.rows) {
        next = row.lowest <= next ? std::max(next, std::int64_t{row.highest} + 1) : next;
    }
    if (next <= std::int64_t{table.dice} * table.sides) {
        problems.error("bad-value", name.place,
                       say("the table {0} has no row for a roll of {1}", in_quotes(name.text), next),
                       say("add one, or change dice and sides"));
    }
}

} // namespace

std::optional<ResultsTable> read_results_table(const Odds& odds, const Value& results,
                                               const std::optional<Value>& meanings, const Loading& loading) {
    Problems found;
    const Scope scope = loading.game.scope(found);
    ResultsTable table{odds.dice(scope), odds.sides(scope)};
    const Rows* rows = loading.game.rows(results, found);
    if (const Rows* listed = meanings ? loading.game.rows(*meanings, found) : nullptr) {
        read_meanings(table, *listed, loading);
    }
    if (rows != nullptr) {
        read_ratios(table, *rows, results, found);
    }
    if (rows != nullptr && !found.has(Severity::error)) {
        read_result_rows(table, *rows, meanings.has_value(), found);
    }
    if (!found.has(Severity::error)) {
        check_every_total(table, results, found);
    }
    for (Problem& problem : found.sorted()) {
        loading.problems.add(std::move(problem));
    }
    return found.has(Severity::error) ? std::nullopt : std::optional(std::move(table));
}

} // namespace pb
