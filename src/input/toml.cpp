#include "input/toml.h"

#include "base/limits.h"

#include <algorithm>
#include <fmt/core.h>
#include <sstream>
#include <toml++/toml.h>

namespace pb {
namespace {

Place place_of(const Source& source, const toml::source_region& region) {
    return {source, std::max(1, static_cast<int>(region.begin.line)),
            std::max(1, static_cast<int>(region.begin.column))};
}

/// A number as it was typed, so that +1 and 1.50 print so; other spellings give their value.
std::string number_text(const toml::node& value, const Place& place) {
    std::string_view typed = place.file->line(place.line);
    if (typed.size() > 20'000) { // a machine wrote such a line, and to search it for each number would take too long
        typed = {};
    }
    for (int column = 1; column < place.column && !typed.empty(); ++column) {
        do {
            typed.remove_prefix(1);
        } while (!typed.empty() && (typed.front() & 0xC0) == 0x80);
    }
    typed = typed.substr(0, typed.find_first_of(" \t,]}#"));
    if (!typed.empty() && typed.find_first_not_of("0123456789+-.") == std::string_view::npos) {
        return std::string(typed);
    }
    return value.is_integer() ? std::to_string(value.as_integer()->get())
                              : fmt::format("{}", value.as_floating_point()->get());
}

Node convert(const toml::node& value, const Source& source) {
    Node node;
    node.key_place = node.place = place_of(source, value.source());
    if (const auto* table = value.as_table()) {
        for (const auto& [key, entry] : *table) {
            Node& item = node.items.emplace_back(convert(entry, source));
            item.key = key.str();
            item.key_place = place_of(source, key.source());
        }
        std::ranges::stable_sort(
            node.items, {}, [](const Node& item) { return std::pair(item.key_place.line, item.key_place.column); });
    } else if (const auto* array = value.as_array()) {
        node.kind = Node::Kind::list;
        for (const toml::node& entry : *array) {
            node.items.push_back(convert(entry, source));
        }
    } else if (value.is_number()) {
        node.kind = Node::Kind::number;
        node.text = number_text(value, node.place);
    } else if (const auto* flag = value.as_boolean()) {
        node.kind = Node::Kind::boolean;
        node.text = flag->get() ? "true" : "false";
    } else if (const auto* string = value.as_string()) {
        node.kind = Node::Kind::text;
        node.text = string->get();
    } else {
        std::ostringstream date;
        date << toml::toml_formatter(value);
        node.kind = Node::Kind::text;
        node.text = date.str();
    }
    return node;
}

/// Where the string or comment that starts at `at` ends.
std::size_t end_of_literal(std::string_view text, std::size_t at) {
    const std::string triple(3, text[at]);
    const std::string closer = text[at] == '#' ? "\n" : text.substr(at, 3) == triple ? triple : triple.substr(2);
    std::size_t end = at + closer.size();
    while (end < text.size() && text.substr(end, closer.size()) != closer &&
           (closer.size() == 3 || text[end] != '\n')) {
        end += text[end] == '\\' && closer[0] == '"' ? 2 : 1;
    }
    return closer == "\n" ? end : end + closer.size();
}

/// toml++ recurses once for each part of a dotted key, so depth is measured before it runs.
std::optional<Place> too_deep(const Source& source) {
    const std::string_view text = source->text;
    int brackets = 0;
    int dots = 0;
    for (std::size_t at = 0; at < text.size();) {
        const char byte = text[at];
        brackets += byte == '[' || byte == '{' ? 1 : byte == ']' || byte == '}' ? -1 : 0;
        dots = byte == '\n' || byte == ',' || byte == '=' ? 0 : dots + (byte == '.' ? 1 : 0);
        if (std::max(brackets, dots + 1) > limits::nesting) {
            return Place{source, static_cast<int>(std::ranges::count(text.substr(0, at), '\n')) + 1, 1};
        }
        at = byte == '"' || byte == '\'' || byte == '#' ? end_of_literal(text, at) : at + 1;
    }
    return std::nullopt;
}

std::string syntax_hint(std::string_view line, std::string_view message) {
    const auto mentions = [](std::string_view text, std::string_view part) {
        return text.find(part) != std::string_view::npos;
    };
    if (mentions(message, "redefine")) {
        return "each key and each [heading] may stand only once; remove or rename one of the two";
    }
    if (mentions(line, "“") || mentions(line, "”") || mentions(line, "„") || mentions(line, "«") ||
        mentions(line, "‘")) {
        return "use straight quotation marks (\"), not curly ones";
    }
    if (line.starts_with("```")) {
        return "remove the lines of backticks that came with the pasted text";
    }
    if (mentions(line, "\u00A0")) {
        return "this line holds a no-break space, as text copied from a web page does; type its spaces again";
    }
    if (mentions(message, "escape") || mentions(message, "unicode scalar")) {
        return "in a Windows path, write / in place of each backslash";
    }
    if (mentions(message, "saw ','")) {
        return "write a decimal point in place of a decimal comma (2.5), and lists in brackets: [1, 2]";
    }
    return "a line reads key = value; text, colours and lengths with a unit go in quotation marks: size = \"15mm\"";
}

} // namespace

std::optional<Node> read_toml(const Source& source, Problems& problems) {
    if (const auto place = too_deep(source)) {
        problems.error("limit", *place, "keys or brackets are nested deeper than the limit of 64", "flatten them");
        return std::nullopt;
    }
    try {
        return convert(toml::parse(source->text), source);
    } catch (const toml::parse_error& fault) {
        const Place place = place_of(source, fault.source());
        const std::string message =
            replaced(std::string(fault.description()), "Error while parsing", "cannot read this");
        problems.error("syntax", place, message, syntax_hint(source->line(place.line), message));
        return std::nullopt;
    }
}

std::optional<Node> read_assignment(const std::string& assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string::npos) {
        return std::nullopt;
    }
    Problems ignored;
    if (auto typed = read_toml(make_source("--set", assignment), ignored)) {
        return typed;
    }
    std::string value = replaced(replaced(assignment.substr(equals + 1), "\\", "\\\\"), "\"", "\\\"");
    value = replaced(value, "\n", "\\n");
    return read_toml(make_source("--set", assignment.substr(0, equals) + "=\"" + value + "\""), ignored);
}

} // namespace pb
