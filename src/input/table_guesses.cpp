#include "input/table_guesses.h"

#include "base/quantity.h"

#include <algorithm>
#include <span>

namespace pb {
namespace {

bool is_usual_name(const RawCell& cell) {
    return is_one_of(without_accents(folded(cell.text)),
                     "name title text type id count qty quantity copies image description nazwa tytul opis ilosc nom "
                     "titre texte nombre quantite");
}

bool is_sentence(const RawCell& cell) {
    return std::ranges::count(cell.text, ' ') >= 2 &&
           std::string_view(".?!").find(cell.text.back()) != std::string_view::npos;
}

/// A question may name a column, but not a column of questions.
bool is_first_of_sentences(const Record& first, const Record& second) {
    return std::ranges::none_of(first.cells, is_usual_name) &&
           std::ranges::any_of(first.cells, [&](const RawCell& cell) {
               const auto below = std::ranges::find(second.cells, cell.column, &RawCell::column);
               return is_sentence(cell) && below != second.cells.end() && is_sentence(*below);
           });
}

/// A row of names holds no numbers and no files, unless a usual name shows that it is one all the same.
bool names_columns(const Record& record) {
    const auto is_data = [](const RawCell& cell) {
        return parse_number(cell.text) || character_count(cell.text) > 80 ||
               is_one_of(extension_of(to_path(cell.text)), picture_extensions);
    };
    return std::ranges::any_of(record.cells, is_usual_name) || std::ranges::none_of(record.cells, is_data);
}

/// In a table of one column, only a usual name shows where it starts: in the second row, or after a blank row or a
/// remark.
std::size_t title_rows_of_list(const std::vector<Record>& rows) {
    const auto is_wide = [](const Record& row) { return row.cells.size() > 1; };
    for (std::size_t n = 0; n < std::min(rows.size(), title_room); ++n) {
        if (std::ranges::any_of(rows[n].cells, is_usual_name)) {
            const bool under_title = n == 1 && !is_wide(rows.front());
            const bool set_off =
                n > 0 && (rows[n].line > rows[n - 1].line + 1 || rows[n - 1].cells.front().text.starts_with('#'));
            return (under_title || set_off) && std::ranges::none_of(std::span(rows).subspan(n), is_wide) ? n : 0;
        }
    }
    return 0;
}

/// Whether one of the last row's numbers is the sum of its column.
bool adds_up_the_rest(const std::vector<Record>& rows) {
    const std::vector<RawCell>& last = rows.back().cells;
    const auto adds_up = [&](const RawCell& total) {
        double sum = 0;
        for (std::size_t n = 0; n + 1 < rows.size(); ++n) {
            const auto cell = std::ranges::find(rows[n].cells, total.column, &RawCell::column);
            sum += cell != rows[n].cells.end() ? parse_number(cell->text).value_or(0) : 0;
        }
        return std::abs(parse_number(total.text).value_or(sum + 1) - sum) < 1e-6;
    };
    return std::ranges::any_of(last, adds_up);
}

} // namespace

std::size_t title_rows(const std::vector<Record>& rows) {
    std::size_t widest = 0;
    for (std::size_t n = 1; n < std::min(rows.size(), title_room); ++n) {
        const Record& above = rows[n - 1];
        widest = std::max(widest, above.cells.size());
        const bool much_wider = rows[n].cells.size() > widest &&
                                (widest == 1 || (rows[n].cells.size() >= 2 * widest && names_columns(rows[n])));
        if (std::ranges::any_of(above.cells, is_usual_name) && std::ranges::none_of(rows[n].cells, is_usual_name)) {
            break;
        }
        if (much_wider && (names_columns(rows[n]) || rows[n].cells.size() > 2)) {
            return n;
        }
    }
    return title_rows_of_list(rows);
}

bool guess_header(const Records& records, std::size_t at, Problems& problems) {
    const Record& row = records.rows[at];
    const Record none;
    const Record& next = at + 1 < records.rows.size() ? records.rows[at + 1] : none;
    if (!names_columns(row) || is_first_of_sentences(row, next)) {
        problems.add({Severity::note, "no-header", place_of(row, records.source),
                      say("this row is read as data, since it does not look like the columns' names"),
                      say("add a row of names; or in a game, write header = true or header = [\"name\", \"cost\"]")});
        return false;
    }
    if (std::ranges::none_of(row.cells, is_usual_name) && names_columns(next)) {
        problems.add({Severity::note, "header", place_of(row, records.source),
                      say("this row is read as the columns' names, and is not printed"),
                      say("if it is data, add a row of names above it; or in a game, write header = false")});
    }
    return true;
}

void drop_footer(Records& records, Problems& problems) {
    std::vector<Record>& rows = records.rows;
    std::erase_if(
        rows, [&](const Record& row) { return row.cells.size() == 1 && row.cells.front().text.starts_with("```"); });
    const bool titled = rows.size() > 2 && is_one_of(replaced(folded(rows.back().cells.front().text), ":", ""),
                                                     "total totals sum razem suma ogółem somme");
    const bool nameless =
        rows.size() > 3 && rows.back().cells.front().column > rows.front().cells.front().column &&
        std::ranges::all_of(rows.back().cells, [](const RawCell& cell) { return parse_number(cell.text) > 1; });
    if ((titled || nameless) && titled != adds_up_the_rest(rows)) {
        problems.warning("title-row", {records.source, rows.back().line, 1},
                         say("this row looks like a total, but is printed like the others"),
                         say("remove it if it is one, or else give it another name"));
    } else if (titled) {
        problems.add({Severity::note,
                      "title-row",
                      place_of(rows.back(), records.source),
                      say("this row adds up the others, and is left out"),
                      {}});
        rows.pop_back();
    }
}

} // namespace pb
