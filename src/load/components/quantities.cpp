#include "load/components/quantities.h"

namespace pb {

namespace {

std::string usual_count_column(const Strings& columns) {
    for (const std::string& usual :
         split("count @count qty quantity copies duplication ilosc quantite amount liczba nombre", ' ')) {
        if (const auto found = std::ranges::find(columns, usual, without_accents); found != columns.end()) {
            return *found;
        }
    }
    return "";
}

int quantity_in(const Value& cell, int if_blank, Problems& problems) {
    constexpr std::size_t group = std::string_view(",000").size();
    const bool only_spelt = cell.number == parse_number(cell.text); // or a workbook knows what it stands for
    if (only_spelt && cell.text.size() > group && is_one_of(cell.text.substr(cell.text.size() - group), ",000 .000")) {
        problems.error("bad-count", cell.place, say("{0} may be thousands or decimals", in_quotes(cell.text)),
                       say("write the quantity in digits alone"));
        return 0;
    }
    const auto count = cell.text.empty() ? if_blank : as_count(cell.number);
    if (!count) {
        problems.error("bad-count", cell.place, say("{0} is not a quantity", in_quotes(cell.text)),
                       say("write a whole number: 0 prints none, and a blank prints one"));
    }
    return count.value_or(0);
}

} // namespace

void read_quantities(Rows& rows, std::size_t inherited, const RowOptions& options, Problems& problems) {
    if (const auto& named = options.count_column) {
        rows.count_column = folded(named->text);
        if (!rows.count_column.empty() && !rows.has_column(rows.count_column)) {
            problems.error("unknown-field", named->place, say("there is no column {0}", in_quotes(rows.count_column)),
                           suggestion(rows.count_column, rows.columns));
        }
    } else if (rows.count_column.empty()) {
        rows.count_column = usual_count_column(rows.columns);
    }
    const bool recounts = options.count_column || (options.count.given && rows.count_column.empty());
    for (std::size_t n = recounts ? 0 : inherited; n < rows.items.size(); ++n) {
        Row& row = rows.items[n];
        row.count = quantity_in(row.fields[rows.count_column], options.count.value, problems);
    }
}

} // namespace pb
