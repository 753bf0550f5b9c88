#include "input/table.h"

#include "base/limits.h"
#include "base/quantity.h"

#include <algorithm>

namespace pb {
namespace {

Place place_of(const RawCell& cell, const Source& source) { return {source, cell.line, cell.offset}; }

bool is_usual_name(const RawCell& cell) {
    return is_one_of(without_accents(folded(cell.text)),
                     "name title text type id count qty quantity copies image description nazwa tytul opis ilosc nom "
                     "titre texte nombre quantite");
}

/// A row of names holds no numbers and no files, unless a usual name shows that it is one all the same.
bool names_columns(const Record& record) {
    const auto is_data = [](const RawCell& cell) {
        return parse_number(cell.text) || character_count(cell.text) > 80 ||
               is_one_of(lower_case(fs::path(cell.text).extension().string()), ".png .jpg .jpeg .svg");
    };
    return std::ranges::any_of(record.cells, is_usual_name) || std::ranges::none_of(record.cells, is_data);
}

/// A title, a date or a remark above the table is much shorter than the row that follows it.
std::size_t title_rows(const std::vector<Record>& rows) {
    std::size_t widest = 0;
    for (std::size_t n = 1; n < std::min<std::size_t>(rows.size(), 12); ++n) {
        const Record& above = rows[n - 1];
        widest = std::max(widest, above.cells.size());
        const bool much_wider = rows[n].cells.size() > widest &&
                                (widest == 1 || (rows[n].cells.size() >= 2 * widest && names_columns(rows[n])));
        if (std::ranges::any_of(above.cells, is_usual_name) && std::ranges::none_of(rows[n].cells, is_usual_name)) {
            return 0;
        }
        if (much_wider && (names_columns(rows[n]) || rows[n].cells.size() > 2)) {
            return n;
        }
    }
    const bool single = rows.size() > 1 && rows[0].cells.size() == 1 && rows[1].cells.size() == 1;
    return single && !is_usual_name(rows[0].cells[0]) && is_usual_name(rows[1].cells[0]) ? 1 : 0;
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

/// Sums under a table, and the fences of a table pasted from a chat, are no rows of it.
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
                         "this row looks like a total, but is printed like the others",
                         "remove it if it is one, or else give it another name");
    } else if (titled) {
        problems.add({Severity::note,
                      "title-row",
                      {records.source, rows.back().line, 1},
                      "this row adds up the others, and is left out",
                      ""});
        rows.pop_back();
    }
}

/// A name for each column that has anything in it.
std::map<std::size_t, Node> name_columns(const Record* header, const Records& records, std::size_t first,
                                         const TableOptions& options, Problems& problems) {
    std::map<std::size_t, Node> names;
    std::set<std::string> taken;
    const auto add = [&](std::size_t column, const std::string& typed, const Place& place) {
        const std::string wanted = folded(replaced(typed, "\n", " "));
        std::string name = wanted;
        for (int n = 2; !taken.insert(name).second; ++n) {
            name = wanted + " " + std::to_string(n);
            problems.add({options.forgiving ? Severity::warning : Severity::error, "duplicate-column", place,
                          "two columns are named " + in_quotes(wanted), "give each column a name of its own"});
        }
        names[column] = Node::of_text("", name, place);
    };
    for (const Node& name : options.header.items) {
        add(names.size(), name.text, name.place);
    }
    for (const RawCell& cell : header != nullptr ? header->cells : std::vector<RawCell>{}) {
        add(cell.column, cell.text, place_of(cell, records.source));
    }
    for (std::size_t row = first; row < records.rows.size(); ++row) {
        for (const RawCell& cell : records.rows[row].cells) {
            if (names.contains(cell.column)) {
                continue;
            }
            add(cell.column, "column " + std::to_string(cell.column + 1), place_of(cell, records.source));
            if (header != nullptr) { // past the header's end, a separator in the text has most likely pushed it there
                const bool pushed = records.source->sheet.empty() && cell.column >= header->width;
                problems.add({pushed ? Severity::error : Severity::warning, "unnamed-column",
                              place_of(cell, records.source),
                              in_quotes(cell.text) + " stands in a column that has no name",
                              pushed ? "name the column in the first row; or, if a text holds the separator, put that "
                                       "text in quotation marks"
                                     : "name the column in the first row"});
            }
        }
    }
    return names;
}

} // namespace

bool is_table_file(const fs::path& path) {
    return is_one_of(lower_case(path.extension().string()), ".csv .tsv .txt .tab .xlsx .xlsm .ods .xls");
}

bool within_limits(const Records& records, Problems& problems) {
    constexpr std::size_t title_room = 12;
    const Record& last = records.rows.back();
    const auto refuse = [&](const RawCell& cell, const std::string& message, const std::string& hint) {
        problems.error("limit", place_of(cell, records.source), message, hint);
        return false;
    };
    if (records.rows.size() > limits::pieces + title_room) {
        return refuse(last.cells.front(), "the table has more rows than the limit of 100,000", "split it");
    }
    for (const RawCell& cell : last.cells) {
        if (cell.column >= limits::columns || records.rows.size() * cell.column > limits::table_cells) {
            return refuse(cell, "the table passes the limit of 1,000 columns, or of 4 million cells",
                          "remove what lies beside it, or split it");
        }
        if (cell.text.size() > limits::cell_characters && character_count(cell.text) > limits::cell_characters) {
            return refuse(cell, "this cell is longer than the limit of 100,000 characters",
                          "look for a quotation mark that is not closed");
        }
    }
    return true;
}

std::optional<Table> make_table(Records records, const TableOptions& options, Problems& problems) {
    const Source& source = records.source;
    std::vector<Record>& rows = records.rows;
    drop_footer(records, problems);
    const bool guessing = options.header.is_table();
    const std::size_t skipped = guessing || options.header.text == "true" ? title_rows(rows) : 0;
    const bool has_header =
        skipped < rows.size() && (guessing ? names_columns(rows[skipped]) : options.header.text == "true");
    if (skipped > 0) {
        problems.add({Severity::note,
                      "title-row",
                      {source, rows[skipped].line, 1},
                      "the table starts here, under " + in_quotes(rows.front().cells.front().text),
                      ""});
    }
    if (guessing && !has_header && !rows.empty()) {
        problems.add({Severity::note,
                      "no-header",
                      {source, rows[skipped].line, 1},
                      "this row is read as data, since it does not look like the columns' names",
                      "add a row of names; or in a game, write header = true or header = [\"name\", \"cost\"]"});
    }
    const std::size_t first = skipped + (has_header ? 1 : 0);
    const std::map<std::size_t, Node> names =
        name_columns(has_header ? &rows[skipped] : nullptr, records, first, options, problems);
    if (rows.size() - std::min(first, rows.size()) > limits::pieces ||
        rows.size() * names.size() > limits::table_cells) {
        problems.error("limit", {source, rows.back().line, 1},
                       "the table passes the limit of 100,000 rows, or of 4 million cells", "split it");
        return std::nullopt;
    }
    Table table;
    table.header.kind = table.rows.kind = Node::Kind::list;
    table.header.place = table.rows.place = {source};
    std::ranges::transform(names, std::back_inserter(table.header.items), [](const auto& name) { return name.second; });
    table.rows.items.reserve(rows.size());
    for (std::size_t n = first; n < rows.size(); ++n) {
        if (has_header && names.size() > 1 &&
            std::ranges::equal(rows[n].cells, rows[skipped].cells, {}, &RawCell::text, &RawCell::text)) {
            problems.add({Severity::note,
                          "title-row",
                          {source, rows[n].line, 1},
                          "this row repeats the columns' names, and is left out",
                          ""});
            continue;
        }
        Node& row = table.rows.items.emplace_back();
        row.key_place = row.place = {source, rows[n].line, 1};
        row.items.reserve(names.size());
        auto cell = rows[n].cells.begin();
        for (const auto& [column, name] : names) {
            const bool filled = cell != rows[n].cells.end() && cell->column == column;
            const Place blank{source, rows[n].line, source->sheet.empty() ? 1 : static_cast<int>(column) + 1};
            row.items.push_back(Node::of_text(name.text, filled ? std::move(cell->text) : "",
                                              filled ? place_of(*cell, source) : blank));
            cell += filled ? 1 : 0;
        }
        rows[n].cells = {};
    }
    return table;
}

std::optional<Table> read_table(const fs::path& path, const Place& asked_at, const Files& files,
                                const TableOptions& options, Problems& problems) {
    std::optional<Records> records;
    if (is_one_of(lower_case(path.extension().string()), ".xlsx .xlsm .ods .xls")) {
        const auto bytes = read_bytes(path, asked_at, problems);
        records = bytes ? read_workbook(*bytes, path, options.sheet, problems) : std::nullopt;
    } else if (const Source source = files.read_text(path, asked_at, problems, options.encoding, options.language)) {
        records = read_csv(source, problems);
        if (!options.sheet.text.empty()) {
            problems.error("bad-value", options.sheet.place,
                           path.filename().string() + " is not a workbook, so it has no sheets", "remove this line");
        }
    }
    return records ? make_table(std::move(*records), options, problems) : std::nullopt;
}

} // namespace pb
