#include "input/table.h"

#include "base/limits.h"

namespace pb {
namespace {

/// Bytes enough to show that a cell is over the limit.
constexpr std::size_t most_kept = 4 * limits::cell_characters + 5;

class Scanner {
public:
    Scanner(std::string_view text, std::size_t start, int first_line, char separator)
        : text_(text), rest_(text.substr(start)), line_(first_line), separator_(separator) {}

    /// The next record that has anything in it, or an empty one at the end.
    Record record() {
        Record found;
        while (!rest_.empty() && !unclosed_ && found.cells.empty()) {
            found = {{}, line_, 0};
            found.span.begin = position();
            do {
                add_cell(found, cell(found.width++));
            } while (take(separator_));
            found.span.end = position();
            take('\n');
        }
        return found;
    }

    /// The quotation mark that was never closed, if any.
    [[nodiscard]] const std::optional<RawCell>& unclosed() const { return unclosed_; }

private:
    [[nodiscard]] std::size_t position() const { return text_.size() - rest_.size(); }

    static void add_cell(Record& record, RawCell cell) {
        if (!cell.text.empty()) {
            if (record.cells.size() <= limits::columns) {
                record.cells.push_back(std::move(cell));
            }
            return;
        }
        const bool runs_on =
            !record.blanks.empty() && cell.span.begin == cell.span.end &&
            cell.span.begin - record.blanks.back().span.end == cell.column - record.blanks.back().column;
        if (!runs_on && cell.column < limits::columns) {
            record.blanks.push_back({cell.column, cell.span});
        }
    }

    char next() {
        const char byte = rest_.front();
        rest_.remove_prefix(1);
        if (byte == '\n') {
            ++line_;
            offset_ = 1;
        } else if (starts_character(byte)) {
            ++offset_;
        }
        return byte;
    }

    bool take(char wanted) { return rest_.starts_with(wanted) && next() == wanted; }

    void keep(std::string& text) {
        if (const char byte = next(); text.size() < most_kept) {
            text += byte;
        }
    }

    /// Passes what is left of a cell outside quotation marks.
    std::string unquoted_text() {
        const auto ends = [&](char byte) { return byte == separator_ || byte == '\n'; };
        const std::string_view text(rest_.begin(), std::ranges::find_if(rest_, ends));
        offset_ += static_cast<int>(character_count(text));
        rest_.remove_prefix(text.size());
        return std::string(text.substr(0, most_kept));
    }

    RawCell cell(std::size_t column) {
        while (separator_ != ' ' && take(' ')) {
        }
        RawCell value{column, "", line_, offset_};
        const std::size_t begin = position();
        const bool quoted = take('"');
        while (quoted) {
            if (rest_.empty()) {
                unclosed_ = value;
                break;
            }
            if (take('"') && !rest_.starts_with('"')) {
                break;
            }
            keep(value.text);
        }
        std::string tail = unquoted_text();
        if (quoted && !trimmed(tail).empty()) { // as in `"Ahoy," he said`, where the marks belong to the text
            if (value.text.find('\n') != std::string::npos) {
                unclosed_ = value;
            }
            value.text = '"' + value.text + '"';
        }
        if (!quoted && tail.size() > 3 && tail.starts_with("=\"") && tail.ends_with('"')) { // how exports guard 007
            tail = tail.substr(2, tail.size() - 3);
        }
        value.text = std::string(trimmed(value.text + tail));
        const std::string_view written = trimmed(text_.substr(begin, position() - begin));
        value.span.begin = written.empty() ? begin : static_cast<std::size_t>(written.data() - text_.data());
        value.span.end = value.span.begin + written.size();
        return value;
    }

    std::string_view text_;
    std::string_view rest_;
    int line_;
    int offset_ = 1;
    char separator_;
    std::optional<RawCell> unclosed_;
};

/// The separator that splits the most of the first records, and of those the most into one width.
char guess_separator(std::string_view text) {
    char best = ',';
    std::tuple<bool, int, std::size_t> best_score{};
    for (const char separator : {',', ';', '\t', '|'}) {
        Scanner scanner(text.substr(0, 1U << 18U), 0, 1, separator);
        std::map<std::size_t, int> votes;
        std::vector<std::size_t> widths;
        for (Record record = scanner.record(); !record.cells.empty() && widths.size() < 60; record = scanner.record()) {
            ++votes[widths.emplace_back(record.width)];
        }
        for (const auto& [width, count] : votes) {
            // A header is among the first rows, and is split too; prose with a comma in each line has none.
            const bool headed = widths.front() == width || (width > 2 && count > 1) ||
                                (count > 1 && widths.front() == 1 && separator != ',');
            if (const std::tuple score{widths.front() > 1 || headed, count + (widths.front() == width ? 1 : 0), width};
                width > 1 && score > best_score && (separator != '|' || count > 1)) {
                best_score = score;
                best = separator;
            }
        }
    }
    return best;
}

} // namespace

std::optional<Records> read_csv(const Source& source, Problems& problems) {
    const std::string declared = replaced(lower_case(source->line(1).substr(0, 40)), "\"", "");
    const bool declares = declared.size() >= 5 && declared.starts_with("sep=") && source->line_starts.size() > 1 &&
                          declared.find_first_not_of(declared[4], 4) == std::string::npos;
    const std::string_view text = source->text;
    Records records{source, {}, {}, declares ? declared[4] : guess_separator(text)};
    Scanner scanner(text, declares ? source->line_starts[1] : 0, declares ? 2 : 1, records.separator);
    for (Record record = scanner.record(); !record.cells.empty() && !scanner.unclosed(); record = scanner.record()) {
        records.rows.push_back(std::move(record));
        if (!within_limits(records, problems)) {
            return std::nullopt;
        }
    }
    if (const auto& cell = scanner.unclosed()) {
        problems.error("syntax", {source, cell->line, cell->offset}, say("this quotation mark is never closed"),
                       say("end the cell with a quotation mark, and double any that belong to its text"));
        return std::nullopt;
    }
    return records;
}

} // namespace pb
