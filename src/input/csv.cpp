#include "input/csv.h"

#include "base/limits.h"

#include <algorithm>
#include <set>

namespace pb {
namespace {

using Record = std::vector<Node>;

bool is_blank(const Node& cell) { return trimmed(cell.text).empty(); }

class Scanner {
public:
    Scanner(const Source& source, int first_line, char separator)
        : rest_(std::string_view(source->text).substr(source->line_starts[static_cast<std::size_t>(first_line) - 1])),
          place_{source, first_line, 1}, separator_(separator) {}

    /// The next record that has anything in it, or an empty one at the end.
    Record record() {
        while (!rest_.empty() && !unclosed_) {
            Record cells{cell()};
            while (take(separator_)) {
                cells.push_back(cell());
            }
            take('\n');
            if (!std::ranges::all_of(cells, is_blank)) {
                return cells;
            }
        }
        return {};
    }

    /// The quotation mark that was never closed, if any.
    [[nodiscard]] const std::optional<Place>& unclosed() const { return unclosed_; }

private:
    char next() {
        const char byte = rest_.front();
        rest_.remove_prefix(1);
        place_.line += byte == '\n' ? 1 : 0;
        place_.column = byte == '\n' ? 1 : place_.column + ((byte & 0xC0) == 0x80 ? 0 : 1);
        return byte;
    }

    bool take(char wanted) { return rest_.starts_with(wanted) && next() == wanted; }

    Node cell() {
        while (take(' ')) {
        }
        Node value = Node::of_text("", "", place_);
        const bool quoted = take('"');
        while (quoted) {
            if (rest_.empty()) {
                unclosed_ = value.place;
                break;
            }
            if (take('"') && !rest_.starts_with('"')) {
                break;
            }
            value.text += next();
        }
        std::string tail;
        while (!rest_.empty() && rest_.front() != separator_ && rest_.front() != '\n') {
            tail += next();
        }
        if (quoted && !trimmed(tail).empty()) { // as in `"Ahoy," he said`, where the marks belong to the text
            if (value.text.find('\n') != std::string::npos) {
                unclosed_ = value.place;
            }
            value.text = '"' + value.text + '"';
        }
        value.text = std::string(trimmed(value.text + tail));
        return value;
    }

    std::string_view rest_;
    Place place_;
    char separator_;
    std::optional<Place> unclosed_;
};

/// The separator under which most of the first records are as wide as the header.
char guess_separator(const Source& source) {
    char best = ',';
    std::pair<int, std::size_t> best_score{0, 1};
    for (const char separator : {',', ';', '\t'}) {
        Scanner scanner(source, 1, separator);
        const std::size_t width = scanner.record().size();
        int agreeing = 0;
        for (int n = 0; n < 50; ++n) {
            agreeing += scanner.record().size() == width ? 1 : 0;
        }
        if (width > 1 && std::pair(agreeing, width) > best_score) {
            best_score = {agreeing, width};
            best = separator;
        }
    }
    return best;
}

Record read_header(Scanner& scanner, Problems& problems) {
    Record header = scanner.record();
    std::set<std::string> seen;
    for (Node& name : header) {
        name.text = folded(name.text);
        if (!name.text.empty() && !seen.insert(name.text).second) {
            problems.error("duplicate-column", name.place, "two columns are named " + in_quotes(name.text),
                           "the first row names the columns; give each a name of its own");
        }
    }
    return header;
}

Node make_row(Record cells, const Record& header, Problems& problems) {
    Node row;
    row.key_place = row.place = {cells.front().place.file, cells.front().place.line, 1};
    cells.resize(std::max(cells.size(), header.size()), Node::of_text("", "", row.place));
    for (std::size_t column = 0; column < cells.size(); ++column) {
        Node& cell = cells[column];
        if (cell.text.size() > limits::cell_characters && character_count(cell.text) > limits::cell_characters) {
            problems.error("limit", cell.place, "this cell is longer than the limit of 100,000 characters",
                           "look for a quotation mark that is not closed");
        } else if (column < header.size() && !header[column].text.empty()) {
            cell.key = header[column].text;
            row.items.push_back(std::move(cell));
        } else if (!is_blank(cell)) {
            problems.add({column < header.size() ? Severity::warning : Severity::error, "unnamed-column", cell.place,
                          in_quotes(cell.text) + " stands in a column that has no name",
                          "name the column in the first row; or, if a text holds the separator, put that text in "
                          "quotation marks"});
        }
    }
    return row;
}

} // namespace

std::optional<Table> read_csv(const Source& source, Problems& problems) {
    const std::string declared = replaced(lower_case(source->line(1)), "\"", "");
    const bool declares = declared.size() == 5 && declared.starts_with("sep=") && source->line_starts.size() > 1;
    Scanner scanner(source, declares ? 2 : 1, declares ? declared.back() : guess_separator(source));
    Table table;
    table.header.kind = table.rows.kind = Node::Kind::list;
    table.header.place = table.rows.place = {source};
    table.header.items = read_header(scanner, problems);
    for (Record cells = scanner.record(); !cells.empty() && !scanner.unclosed(); cells = scanner.record()) {
        if (table.rows.items.size() >= limits::pieces) {
            problems.error("limit", cells.front().place, "the table has more rows than the limit of 100,000",
                           "split it");
            return std::nullopt;
        }
        table.rows.items.push_back(make_row(std::move(cells), table.header.items, problems));
    }
    if (const auto& place = scanner.unclosed()) {
        problems.error("syntax", *place, "this quotation mark is never closed",
                       "end the cell with a quotation mark, and double any that belong to its text");
        return std::nullopt;
    }
    std::erase_if(table.header.items, is_blank);
    return table;
}

} // namespace pb
