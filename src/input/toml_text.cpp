#include "input/toml_text.h"

#include "base/limits.h"

#include <algorithm>
#include <charconv>

namespace pb {
namespace {

/// A string or a comment.
struct Literal {
    std::size_t end = 0;
    bool closed = true;
};

bool starts_literal(char byte) { return byte == '"' || byte == '\'' || byte == '#'; }

Literal literal_at(std::string_view text, std::size_t at) {
    const char mark = text[at];
    if (mark == '#') {
        return {std::min(text.find('\n', at), text.size())};
    }
    const std::string triple(3, mark);
    const bool many_lines = text.substr(at).starts_with(triple);
    const std::string closer = many_lines ? triple : triple.substr(2);
    std::size_t end = at + closer.size();
    while (end < text.size() && (many_lines || text[end] != '\n')) {
        if (text.substr(end).starts_with(closer)) { // the text itself may end in a mark or two
            return {many_lines ? std::min(text.find_first_not_of(mark, end), text.size()) : end + 1};
        }
        end += text[end] == '\\' && mark == '"' ? 2 : 1;
    }
    return {std::min(end, text.size()), false};
}

std::size_t after_token(std::string_view text, std::size_t at) {
    return starts_literal(text[at]) ? literal_at(text, at).end : at + 1;
}

int depth_change(char byte) {
    if (byte == '[' || byte == '{') {
        return 1;
    }
    return byte == ']' || byte == '}' ? -1 : 0;
}

/// A mark that opens a string which nothing closes, up to the parser's `offset`.
std::optional<std::size_t> unclosed_mark(std::string_view text, std::size_t offset) {
    for (std::size_t at = 0; at < text.size() && at <= offset; at = after_token(text, at)) {
        const bool in_word = at > 0 && std::string_view(" \t\n=,[{.").find(text[at - 1]) == std::string_view::npos;
        if (starts_literal(text[at]) && !in_word && !literal_at(text, at).closed) {
            return at;
        }
    }
    return std::nullopt;
}

/// The innermost bracket that is still open at `offset`, if the file never closes it.
std::optional<std::size_t> unclosed_bracket(std::string_view text, std::size_t offset) {
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < text.size(); at = after_token(text, at)) {
        if (depth_change(text[at]) > 0) {
            open.push_back(at);
        } else if (depth_change(text[at]) < 0 && !open.empty()) {
            if ((text[open.back()] == '[') != (text[at] == ']')) {
                break;
            }
            open.pop_back();
        }
    }
    std::erase_if(open, [&](std::size_t at) { return at >= offset; });
    return open.empty() ? std::nullopt : std::optional(open.back());
}

/// The start of a number near `offset` that is well written, but that 64 bits cannot hold.
std::optional<std::size_t> oversized_number(std::string_view text, std::size_t offset) {
    constexpr std::string_view parts = "0123456789_+-.eE";
    const std::size_t begin = offset == 0 ? 0 : text.find_last_not_of(parts, offset - 1) + 1;
    const std::string_view written = text.substr(begin, text.find_first_not_of(parts, begin) - begin);
    const std::string digits = replaced(replaced(std::string(written), "_", ""), "+", "");
    const char* end = digits.data() + digits.size();
    std::int64_t whole = 0;
    double fraction = 0;
    const auto read = digits.find_first_of(".eE") == std::string::npos ? std::from_chars(digits.data(), end, whole)
                                                                       : std::from_chars(digits.data(), end, fraction);
    return read.ec == std::errc::result_out_of_range ? std::optional(begin) : std::nullopt;
}

bool mentions(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

/// A slip that shows in the line itself.
std::optional<Message> hint_from_line(std::string_view line) {
    for (const std::string_view curly : {"“", "”", "„", "«", "‘"}) {
        if (mentions(line, curly)) {
            return say("use straight quotation marks (\"), not curly ones");
        }
    }
    if (const std::size_t equals = line.find("= \""); equals != std::string_view::npos && equals == line.rfind('=') &&
                                                      std::ranges::count(line, '"') == 4 && line.ends_with('"')) {
        return say("within a text, write a quotation mark as „ ” or “ ”, or as \\\"");
    }
    if (line.starts_with("```")) {
        return say("remove the lines of backticks that came with the pasted text");
    }
    if (mentions(line, "\u00A0")) {
        return say("this line holds a no-break space, as text copied from a web page does; type its spaces again");
    }
    return std::nullopt;
}

/// toml++ has no codes, so its reason is all that tells its faults apart. One that is not known here is passed on.
std::pair<Message, Message> in_own_words(std::string_view reason) {
    if (mentions(reason, "redefine")) {
        return {say("this is defined twice"),
                say("each setting and each [heading] may stand only once; remove or rename one of the two")};
    }
    if (mentions(reason, "escape") || mentions(reason, "unicode scalar")) {
        return {say("this text has a backslash that starts no escape"),
                say("in a Windows path, write / in place of each backslash")};
    }
    if (mentions(reason, "leading zero")) {
        return {say("a number cannot start with a zero"), say(R"(put a cell's id in quotation marks: "0605")")};
    }
    if (mentions(reason, "saw ','")) {
        return {say("a comma cannot stand here"),
                say("write a decimal point in place of a decimal comma (2.5), and lists in brackets: [1, 2]")};
    }
    return {
        say("this is not TOML: {0}", reason.substr(reason.find(": ") == std::string::npos ? 0 : reason.find(": ") + 2)),
        say("a line reads setting = value; text, colours and lengths with a unit go in quotation marks: size = "
            "\"15mm\"")};
}

} // namespace

std::size_t end_of_toml_value(std::string_view text, std::size_t at) {
    if (at >= text.size()) {
        return text.size();
    }
    if (!starts_literal(text[at]) && depth_change(text[at]) == 0) {
        const std::string_view written = text.substr(at, text.find_first_of(",]}#\n", at) - at);
        return at + trimmed(written).size();
    }
    int depth = 0;
    do {
        depth += depth_change(text[at]);
        at = after_token(text, at);
    } while (depth > 0 && at < text.size());
    return at;
}

std::size_t end_of_toml_key(std::string_view text, std::size_t at) {
    if (at < text.size() && starts_literal(text[at])) {
        return literal_at(text, at).end;
    }
    return std::min(text.find_first_of(" \t.=]", at), text.size());
}

std::optional<Problem> toml_over_limit(const Source& source) {
    const std::string_view text = source->text;
    std::string open;
    bool in_heading = false;
    int dots = 0;
    std::size_t values = 0;
    bool in_key = true;
    for (std::size_t at = 0; at < text.size(); at = after_token(text, at)) {
        const char byte = text[at];
        in_heading = open.empty() ? in_key && byte == '[' : in_heading;
        if (depth_change(byte) > 0) {
            open += byte;
        } else if (depth_change(byte) < 0 && !open.empty()) {
            open.pop_back();
        }
        if (byte == '\n' || byte == ',' || byte == '=' || byte == '{') {
            in_key = byte != '=';
            dots = 0;
        }
        dots += byte == '.' ? 1 : 0;
        // In a list, what follows a comma is a value, whose dot makes no table.
        const bool makes_table = byte == '.' && in_key && (open.empty() || open.back() == '{' || in_heading);
        const bool starts_value = byte == '=' || depth_change(byte) > 0 || (byte == ',' && open.ends_with('['));
        values += starts_value || makes_table ? 1 : 0;
        if (std::max(static_cast<int>(open.size()), dots + 1) > limits::nesting) {
            return Problem{Severity::error, "limit", place_at(source, at),
                           say("settings or brackets are nested deeper than the limit of 64"), say("flatten them")};
        }
        if (values > limits::sheet_cells) {
            return Problem{Severity::error, "limit", place_at(source, at),
                           say("this file passes the limit of a million values"), say("split it, or make it smaller")};
        }
    }
    return std::nullopt;
}

Problem toml_syntax_problem(const Source& source, std::size_t offset, std::string_view reason) {
    if (const auto mark = unclosed_mark(source->text, offset)) {
        const Place place = place_at(source, *mark);
        const bool curly = mentions(source->line(place.line), "”") || mentions(source->line(place.line), "’");
        return {Severity::error, "syntax", place, say("this quotation mark is never closed"),
                curly
                    ? say("use straight quotation marks (\"), not curly ones")
                    : say("end the text with the same mark; a text of several lines stands between \"\"\" and \"\"\"")};
    }
    if (const auto number = oversized_number(source->text, offset)) {
        return {Severity::error, "syntax", place_at(source, *number), say("this number is too large to be read"),
                say("write a smaller one, or put it in quotation marks")};
    }
    const Place place = place_at(source, offset);
    if (const auto bracket = unclosed_bracket(source->text, offset);
        bracket && !hint_from_line(source->line(place.line))) {
        return {Severity::error, "syntax", place_at(source, *bracket), say("this bracket is never closed"),
                say("add {0} where its contents end", source->text[*bracket] == '[' ? "]" : "}")};
    }
    const auto [message, hint] = in_own_words(reason);
    const auto seen = mentions(reason, "redefine") ? std::nullopt : hint_from_line(source->line(place.line));
    return {Severity::error, "syntax", place, message, seen.value_or(hint)};
}

} // namespace pb
