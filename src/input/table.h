// Tables from CSV, XLSX and ODS. Each format gives records, and one function makes a table of those.
#pragma once

#include "input/files.h"
#include "input/spans.h"

namespace pb {

struct RawCell {
    std::size_t column = 0; ///< from 0
    std::string text;       ///< trimmed, and never empty
    int line = 1;
    int offset = 1; ///< the column of its place
    TextSpan span = {};
    std::optional<double> number = {};
};

/// The first of some blank cells in a text file. Those that follow it are a separator apart.
struct BlankRun {
    std::size_t column = 0;
    TextSpan span;
};

/// A row that has something in it.
struct Record {
    std::vector<RawCell> cells;
    int line = 1;
    std::size_t width = 0; ///< with its blank cells
    TextSpan span = {};
    std::vector<BlankRun> blanks = {};
};

Place place_of(const Record& row, const Source& source);
/// Of any cell in a text file. One that a short row lacks has an empty span at the row's end.
TextSpan span_of(const Record& row, std::size_t column);

struct Records {
    Source source;
    std::vector<Record> rows;
    std::map<std::pair<int, int>, double> unseen = {}; ///< numbers shown as blanks, by row and column from 1
    char separator = ',';                              ///< of a text file
};

/// In a text file, a cell spans what was written between its separators, less the spaces round it. One that a short row
/// lacks has an empty span at the row's end. A workbook's cell has its row, its column and any number, but no span.
struct Table {
    Node header; ///< a list of the column names, trimmed and in lower case
    Node rows;   ///< a list of tables, each with a cell for every column
};

struct TableOptions {
    Node sheet; ///< blank for the first
    std::string encoding;
    std::string language;
    Node header;            ///< true, false, the columns' names, or blank for a guess
    bool forgiving = false; ///< a doubled name, or a cell past the header's end, is a warning
};

bool is_table_file(const fs::path& path);
std::optional<Table> read_table(const fs::path& path, const Place& asked_at, const Files& files,
                                const TableOptions& options, Problems& problems);

/// Values separated by commas, semicolons, tabs or bars.
std::optional<Records> read_csv(const Source& source, Problems& problems);
/// An XLSX or an ODS file, told apart by content.
std::optional<Records> read_workbook(const std::string& bytes, const fs::path& path, const Node& sheet,
                                     Problems& problems);
/// Finds the header, under any title.
std::optional<Table> make_table(Records records, const TableOptions& options, Problems& problems);
/// False, and reported, once the records pass a limit.
bool within_limits(const Records& records, Problems& problems);

} // namespace pb
