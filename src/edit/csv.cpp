#include "edit/csv.h"

#include "edit/change.h"
#include "input/recode.h"
#include "input/table.h"

namespace pb {
namespace {

Records records_of(const TextFile& file) {
    Problems ignored;
    auto records = read_csv(file.plain_source(), ignored);
    if (!records) {
        throw file.too_unusual();
    }
    return std::move(*records);
}

CsvCells cells_in(const Records& records) {
    CsvCells cells;
    for (const Record& record : records.rows) {
        Strings& texts = cells.emplace_back(record.cells.back().column + 1);
        for (const RawCell& cell : record.cells) {
            texts[cell.column] = cell.text;
        }
    }
    return cells;
}

/// As the reader will give them.
CsvCells as_read(CsvCells cells) {
    for (Strings& texts : cells) {
        while (!texts.empty() && texts.back().empty()) {
            texts.pop_back();
        }
    }
    std::erase(cells, Strings{});
    return cells;
}

std::string as_cell(const std::string& text) { return composed(trimmed(replaced(text, "\r\n", "\n"))); }

bool is_quoted(const Records& records, const Record& record, std::size_t column) {
    const TextSpan span = span_of(record, column);
    return span.end > span.begin && records.source->text[span.begin] == '"';
}

/// Quoted if need be, or if that column of `model` is.
std::string written_like(const Records& records, const Record& model, std::size_t column, const std::string& text) {
    // In a table of one column, any separator might be taken for the file's.
    const std::string special = model.width > 1 ? std::string{'"', '\n', records.separator} : "\"\n,;\t|";
    if (text.find_first_of(special) == std::string::npos && !is_quoted(records, model, column)) {
        return text;
    }
    return '"' + replaced(text, "\"", "\"\"") + '"';
}

void splice_if_it_gives(TextFile& file, Splices splices, CsvCells meant) {
    TextFile edited = file;
    edited.splice(std::move(splices));
    if (cells_of(edited) != as_read(std::move(meant))) {
        throw file.too_unusual();
    }
    file = std::move(edited);
}

void put(Strings& texts, std::size_t column, const std::string& text) {
    texts.resize(std::max(texts.size(), column + 1));
    texts[column] = text;
}

/// Those that a row of that width needs before it has the column.
std::string separators_up_to(const Records& records, std::size_t width, std::size_t column) {
    std::string separators;
    separators.resize(column < width ? 0 : column + 1 - width, records.separator);
    return separators;
}

/// The reader passes over a blank row, so it would be lost.
void require_some_text(const Strings& row) {
    if (as_read({row}).empty()) {
        throw EditRefusal{say("a row needs something in it")};
    }
}

} // namespace

CsvCells cells_of(const TextFile& file) { return cells_in(records_of(file)); }

void set_csv_cells(TextFile& file, const CellTexts& texts) {
    const Records records = records_of(file);
    CsvCells meant = cells_in(records);
    std::map<std::size_t, std::size_t> widths; // of the rows that have changed
    Splices splices;
    for (const auto& [at, text] : texts) {
        const auto [row, column] = at;
        const Record& record = item_at(records.rows, row);
        const std::string cell = as_cell(text);
        if (cell != (column < meant[row].size() ? meant[row][column] : "")) {
            std::size_t& width = widths.try_emplace(row, record.width).first->second;
            splices.push_back({span_of(record, column),
                               separators_up_to(records, width, column) + written_like(records, record, column, cell)});
            width = std::max(width, column + 1);
            put(meant[row], column, cell);
        }
    }
    std::ranges::for_each(meant, require_some_text);
    splice_if_it_gives(file, std::move(splices), std::move(meant));
}

void add_csv_rows(TextFile& file, std::size_t first_row, const CsvCells& rows) {
    const Records records = records_of(file);
    const Record& neighbour = item_at(records.rows, first_row > 0 ? first_row - 1 : 0);
    CsvCells added;
    std::string lines;
    for (const Strings& texts : rows) {
        Strings& cells = added.emplace_back(std::max(texts.size(), neighbour.width));
        std::ranges::transform(texts, cells.begin(), as_cell);
        require_some_text(cells);
        Strings written;
        for (const std::string& cell : cells) {
            written.push_back(written_like(records, neighbour, written.size(), cell));
        }
        const std::string line = joined(written, std::string{records.separator});
        lines += first_row > 0 ? "\n" + line : line + "\n";
    }
    const std::size_t at = first_row > 0 ? neighbour.span.end : neighbour.span.begin;
    CsvCells meant = cells_in(records);
    meant.insert(meant.begin() + static_cast<std::ptrdiff_t>(first_row), added.begin(), added.end());
    splice_if_it_gives(file, {{{at, at}, lines}}, std::move(meant));
}

void remove_csv_row(TextFile& file, std::size_t row) {
    const Records records = records_of(file);
    const Splice splice = without_lines(file.text(), item_at(records.rows, row).span);
    CsvCells meant = cells_in(records);
    meant[row].clear();
    splice_if_it_gives(file, {splice}, std::move(meant));
}

void move_csv_row(TextFile& file, std::size_t from, std::size_t to) {
    const Records records = records_of(file);
    item_at(records.rows, std::max(from, to));
    std::vector<TextSpan> spans;
    std::ranges::transform(records.rows, std::back_inserter(spans), &Record::span);
    CsvCells meant = cells_in(records);
    move_item(meant, from, to);
    splice_if_it_gives(file, moved_between(file.text(), spans, from, to), std::move(meant));
}

std::size_t add_csv_column(TextFile& file, std::size_t heading_row, const std::string& heading) {
    const Records records = records_of(file);
    const Record& headings = item_at(records.rows, heading_row);
    CsvCells meant = cells_in(records);
    std::size_t column = 0;
    for (std::size_t row = heading_row; row < meant.size(); ++row) {
        column = std::max(column, meant[row].size());
    }
    put(meant[heading_row], column, as_cell(heading));
    Splices splices;
    for (std::size_t row = heading_row; row < meant.size(); ++row) {
        const Record& record = records.rows[row];
        const std::string cell = row == heading_row ? written_like(records, headings, 0, as_cell(heading)) : "";
        splices.push_back({span_of(record, column), separators_up_to(records, record.width, column) + cell});
    }
    splice_if_it_gives(file, std::move(splices), std::move(meant));
    return column;
}

void remove_csv_column(TextFile& file, std::size_t heading_row, std::size_t column) {
    const Records records = records_of(file);
    CsvCells meant = cells_in(records);
    Splices splices;
    for (std::size_t row = heading_row; row < meant.size(); ++row) {
        const Record& record = records.rows[row];
        const TextSpan own = span_of(record, column);
        if (column + 1 < record.width) {
            splices.push_back({{own.begin, span_of(record, column + 1).begin}, ""});
        } else if (column < record.width) {
            splices.push_back({{column > 0 ? span_of(record, column - 1).end : own.begin, own.end}, ""});
        }
        if (column < meant[row].size()) {
            meant[row].erase(meant[row].begin() + static_cast<std::ptrdiff_t>(column));
        }
        require_some_text(meant[row]);
    }
    splice_if_it_gives(file, std::move(splices), std::move(meant));
}

std::vector<int> csv_lines(const TextFile& file) {
    std::vector<int> lines;
    std::ranges::transform(records_of(file).rows, std::back_inserter(lines), &Record::line);
    return lines;
}

} // namespace pb
