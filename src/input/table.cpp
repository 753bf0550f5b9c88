#include "input/table.h"

#include "base/limits.h"
#include "input/table_guesses.h"

#include <algorithm>

namespace pb {
namespace {

Place place_of_cell(const RawCell& cell, const Source& source) {
    return with_span({source, cell.line, cell.offset}, cell.span);
}

Place place_of_blank(const Record& row, std::size_t column, const Source& source) {
    if (!source->sheet.empty()) {
        return {source, row.line, static_cast<int>(column) + 1};
    }
    return with_span({source, row.line, 1}, span_of(row, column));
}

/// A table with a cell for every column. It takes the record's texts.
Node row_of(Record record, const std::map<std::size_t, Node>& names, const Records& records) {
    const Source& source = records.source;
    Node row;
    row.key_place = row.place = place_of(record, source);
    row.items.reserve(names.size());
    auto cell = record.cells.begin();
    for (const auto& [column, name] : names) {
        if (cell == record.cells.end() || cell->column != column) {
            row.items.push_back(Node::of_text(name.text, "", place_of_blank(record, column, source)));
            if (const auto unseen = records.unseen.find({record.line, static_cast<int>(column) + 1});
                unseen != records.unseen.end()) {
                row.items.back().number = unseen->second;
            }
            continue;
        }
        row.items.push_back(Node::of_text(name.text, std::move(cell->text), place_of_cell(*cell, source)));
        row.items.back().number = cell->number;
        ++cell;
    }
    return row;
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
                          say("two columns are named {0}", in_quotes(wanted)),
                          say("give each column a name of its own")});
        }
        names[column] = Node::of_text("", name, place);
    };
    for (const Node& name : options.header.items) {
        add(names.size(), name.text, name.place);
    }
    for (const RawCell& cell : header != nullptr ? header->cells : std::vector<RawCell>{}) {
        add(cell.column, cell.text, place_of_cell(cell, records.source));
    }
    for (std::size_t row = first; row < records.rows.size(); ++row) {
        for (const RawCell& cell : records.rows[row].cells) {
            if (names.contains(cell.column)) {
                continue;
            }
            add(cell.column, "column " + std::to_string(cell.column + 1), place_of_cell(cell, records.source));
            if (header != nullptr) { // past the header's end, a separator in the text has most likely pushed it there
                const bool pushed = records.source->sheet.empty() && cell.column >= header->width;
                problems.add({pushed && !options.forgiving ? Severity::error : Severity::warning, "unnamed-column",
                              place_of_cell(cell, records.source),
                              say("{0} stands in a column that has no name", in_quotes(cell.text)),
                              pushed
                                  ? say("name the column in the first row; or, if a text holds the separator, put that "
                                        "text in quotation marks")
                                  : say("name the column in the first row")});
            }
        }
    }
    return names;
}

} // namespace

Place place_of(const Record& row, const Source& source) { return with_span({source, row.line, 1}, row.span); }

TextSpan span_of(const Record& row, std::size_t column) {
    if (const auto cell = std::ranges::lower_bound(row.cells, column, {}, &RawCell::column);
        cell != row.cells.end() && cell->column == column) {
        return cell->span;
    }
    const auto after = std::ranges::upper_bound(row.blanks, column, {}, &BlankRun::column);
    if (column >= row.width || after == row.blanks.begin()) {
        return {row.span.end, row.span.end};
    }
    const BlankRun& run = *std::prev(after);
    const std::size_t at = run.span.end + column - run.column;
    return column == run.column ? run.span : TextSpan{at, at};
}

bool is_table_file(const fs::path& path) {
    return is_one_of(extension_of(path), ".csv .tsv .txt .tab .xlsx .xlsm .ods .xls");
}

bool within_limits(const Records& records, Problems& problems) {
    const Record& last = records.rows.back();
    const auto refuse = [&](const RawCell& cell, const Message& message, const Message& hint) {
        problems.error("limit", place_of_cell(cell, records.source), message, hint);
        return false;
    };
    if (records.rows.size() > limits::pieces + title_room) {
        return refuse(last.cells.front(), say("the table has more rows than the limit of 100,000"), say("split it"));
    }
    for (const RawCell& cell : last.cells) {
        if (cell.column >= limits::columns || records.rows.size() * cell.column > limits::table_cells) {
            return refuse(cell, say("the table passes the limit of 1,000 columns, or of 4 million cells"),
                          say("remove what lies beside it, or split it"));
        }
        if (cell.text.size() > limits::cell_characters && character_count(cell.text) > limits::cell_characters) {
            return refuse(cell, say("this cell is longer than the limit of 100,000 characters"),
                          say("look for a quotation mark that is not closed"));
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
        skipped < rows.size() && (guessing ? guess_header(records, skipped, problems) : options.header.text == "true");
    if (skipped > 0) {
        problems.add({Severity::note,
                      "title-row",
                      place_of(rows[skipped], source),
                      say("the table starts here, under {0}", in_quotes(rows.front().cells.front().text)),
                      {}});
    }
    const std::size_t first = skipped + (has_header ? 1 : 0);
    const std::map<std::size_t, Node> names =
        name_columns(has_header ? &rows[skipped] : nullptr, records, first, options, problems);
    if (rows.size() - std::min(first, rows.size()) > limits::pieces ||
        rows.size() * names.size() > limits::table_cells) {
        problems.error("limit", {source, rows.back().line, 1},
                       say("the table passes the limit of 100,000 rows, or of 4 million cells"), say("split it"));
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
                          place_of(rows[n], source),
                          say("this row repeats the columns' names, and is left out"),
                          {}});
            continue;
        }
        table.rows.items.push_back(row_of(std::move(rows[n]), names, records));
    }
    return table;
}

std::optional<Table> read_table(const fs::path& path, const Place& asked_at, const Files& files,
                                const TableOptions& options, Problems& problems) {
    std::optional<Records> records;
    if (is_one_of(extension_of(path), ".xlsx .xlsm .ods .xls")) {
        const auto bytes = read_bytes(path, asked_at, problems);
        records = bytes ? read_workbook(*bytes, path, options.sheet, problems) : std::nullopt;
    } else if (const Source source = files.read_text(path, asked_at, problems, options.encoding, options.language)) {
        records = read_csv(source, problems);
        if (!options.sheet.text.empty()) {
            problems.error("bad-value", options.sheet.place,
                           say("{0} is not a workbook, so it has no sheets", to_text(path.filename())),
                           say("remove this line"));
        }
    }
    return records ? make_table(std::move(*records), options, problems) : std::nullopt;
}

} // namespace pb
