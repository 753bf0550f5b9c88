#include "load/components/quantities.h"

namespace pb {

namespace {

constexpr std::string_view sure_names = "count @count qty quantity copies duplication ilosc quantite";
/// These mean other things too: in Spanish, "nombre" is a name.
constexpr std::string_view doubtful_names = "amount liczba nombre";
constexpr std::string_view words_of_quantity = "anzahl menge cantidad copias quantidade quantita aantal antal "
                                               "exemplaires sztuk kopie";

bool holds_a_number(const Rows& rows, const std::string& column) {
    return std::ranges::any_of(rows.items, [&](const Row& row) { return row.fields[column].number.has_value(); });
}

std::string column_named(std::string_view names, const Rows& rows, bool needs_number) {
    for (const std::string& usual : split(names, ' ')) {
        const auto found = std::ranges::find(rows.columns, usual, without_accents);
        if (found != rows.columns.end() && (!needs_number || holds_a_number(rows, *found))) {
            return *found;
        }
    }
    return "";
}

/// A column that would change the quantities, and whose name suggests that it is meant to.
bool seems_to_count(const std::string& column, const Rows& rows) {
    const auto is_telling = [](const std::string& word) {
        return is_one_of(word, sure_names) || is_one_of(word, doubtful_names) || is_one_of(word, words_of_quantity);
    };
    return std::ranges::any_of(split(replaced(without_accents(column), "_", " "), ' '), is_telling) &&
           holds_a_number(rows, column) && std::ranges::all_of(rows.items, [&](const Row& row) {
               return row.fields[column].text.empty() || as_count(row.fields[column].number);
           });
}

/// A note tells of the choice, unless the column's name leaves no doubt.
std::string guess_count_column(const Rows& rows, Problems& problems) {
    if (std::string sure = column_named(sure_names, rows, false); !sure.empty()) {
        return sure;
    }
    const auto note = [&](const std::string& column, Message message, Message hint) {
        problems.add(
            {Severity::note, "quantity", rows.items.front().fields[column].place, std::move(message), std::move(hint)});
    };
    std::string doubtful = column_named(doubtful_names, rows, true);
    const auto seeming =
        std::ranges::find_if(rows.columns, [&](const std::string& column) { return seems_to_count(column, rows); });
    if (!doubtful.empty()) {
        note(doubtful, say("the column {0} is read as the quantity of each row", in_quotes(doubtful)),
             say(R"(if it is not, rename it; or in a game, write count_column = "")"));
    } else if (seeming != rows.columns.end()) {
        note(*seeming,
             say("no column of quantities was found, so {0} is read as an ordinary value", in_quotes(*seeming)),
             say(R"(if it holds quantities, rename it "count"; or in a game, write count_column = {0})",
                 in_quotes(*seeming)));
    }
    return doubtful;
}

int quantity_in(const Value& cell, int if_blank, Problems& problems) {
    constexpr std::size_t group = std::string_view(",000").size();
    const bool only_spelt = cell.number == parse_number(cell.text); // or a workbook knows what it stands for
    if (only_spelt && cell.text.size() > group && is_one_of(cell.text.substr(cell.text.size() - group), ",000 .000")) {
        problems.error("bad-count", cell.place, say("{0} may be thousands or decimals", in_quotes(cell.text)),
                       say("write the quantity in digits alone"));
        return 0;
    }
    if (report_formula(cell.place, problems)) {
        return 0;
    }
    const auto count = cell.text.empty() && !cell.number ? if_blank : as_count(cell.number);
    if (!count && cell.number > limits::pieces) {
        problems.error("limit", cell.place, say("this row passes the limit of 100,000 pieces"),
                       say("lower the quantities"));
    } else if (!count) {
        const std::string held = only_spelt || !cell.number ? cell.text : short_number(*cell.number);
        problems.error("bad-count", cell.place, say("{0} is not a quantity", in_quotes(held)),
                       say("write a whole number: 0 prints none, and a blank prints one"));
    }
    return count.value_or(0);
}

} // namespace

bool is_quantity_heading(const std::string& heading) {
    return is_one_of(without_accents(heading), sure_names) || is_one_of(without_accents(heading), doubtful_names);
}

void read_quantities(Rows& rows, std::size_t inherited, const RowOptions& options, const Loading& loading) {
    Problems& problems = loading.problems;
    if (const auto& named = options.count_column) {
        rows.count_column = folded(named->text);
        if (!rows.count_column.empty() && !rows.has_column(rows.count_column)) {
            problems.error("unknown-field", named->place, say("there is no column {0}", in_quotes(rows.count_column)),
                           suggestion(rows.count_column, rows.columns));
        }
    } else if (rows.count_column.empty()) {
        rows.count_column = guess_count_column(rows, problems);
    }
    const bool recounts = options.count_column || (options.count.given && rows.count_column.empty());
    const Totals totals{&rows};
    std::vector<int> counts; // kept apart until all are known, since a formula may count the rows
    for (const Row& row : rows.items) {
        const Value& cell = row.fields[rows.count_column];
        if (!recounts && counts.size() < inherited) {
            counts.push_back(row.count);
        } else {
            const int if_blank = cell.text.empty() ? options.count(loading.scope(totals).with(row.fields)) : 0;
            counts.push_back(quantity_in(cell, if_blank, problems));
        }
    }
    for (std::size_t n = 0; n < counts.size(); ++n) {
        rows.items[n].count = counts[n];
    }
}

} // namespace pb
