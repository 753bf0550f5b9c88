#include "edit/toml/spelling.h"

#include "edit/text_file.h"
#include "input/toml.h"

#include <fmt/core.h>

namespace pb {
namespace {

constexpr std::size_t longest_nested_list = 60;
constexpr std::string_view many_lines_mark = R"(""")";
constexpr std::string_view many_literal_lines_mark = "'''";

bool is_control(char byte) { return (byte >= 0 && byte < ' ') || byte == '\x7F'; }

bool has_control(std::string_view text, std::string_view but_for) {
    return std::ranges::any_of(text,
                               [&](char byte) { return is_control(byte) && but_for.find(byte) == std::string::npos; });
}

std::string with_escapes(std::string_view text, bool many_lines) {
    std::string written;
    for (std::size_t n = 0; n < text.size(); ++n) {
        const char byte = text[n];
        const bool may_close = byte == '"' && (!many_lines || n + 1 == text.size() || text[n + 1] == '"');
        if (may_close || byte == '\\') {
            written += {'\\', byte};
        } else if (byte == '\n' && !many_lines) {
            written += "\\n";
        } else if (is_control(byte) && byte != '\n' && byte != '\t') {
            written += fmt::format("\\u{:04X}", static_cast<int>(byte));
        } else {
            written += byte;
        }
    }
    return written;
}

std::string in_double_quotes(std::string_view text) { return '"' + with_escapes(text, false) + '"'; }

std::string between_marks(std::string_view mark, bool on_new_line, const std::string& written) {
    return std::string(mark) + (on_new_line || written.starts_with('\n') ? "\n" : "") + written + std::string(mark);
}

bool is_bare_key(std::string_view key) {
    constexpr std::string_view allowed = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";
    return !key.empty() && key.find_first_not_of(allowed) == std::string_view::npos;
}

bool has_tables(const Node& value) { return value.is_list() && std::ranges::any_of(value.items, &Node::is_table); }

Strings members_in(const Node& value) {
    Strings members;
    for (const Node& item : value.items) {
        members.push_back((value.is_table() ? toml_key({item.key}) + " = " : "") + toml_member(item));
    }
    return members;
}

std::string an_item_a_line(const Strings& items) {
    std::string lines = "[";
    for (const std::string& item : items) {
        lines += replaced("\n" + item, "\n", "\n  ") + ",";
    }
    return lines + "\n]";
}

} // namespace

std::string toml_key(const Strings& parts) {
    Strings written;
    for (const std::string& part : parts) {
        written.push_back(is_bare_key(part) ? part : in_double_quotes(part));
    }
    return joined(written, ".");
}

std::string toml_member(const Node& value) {
    if (value.is_value()) {
        return value.kind == Node::Kind::text ? in_double_quotes(value.text) : value.text;
    }
    const Strings members = members_in(value);
    if (value.is_list()) {
        const std::string line = "[" + joined(members, ", ") + "]";
        return has_tables(value) && line.size() > longest_nested_list ? an_item_a_line(members) : line;
    }
    return members.empty() ? "{}" : "{ " + joined(members, ", ") + " }";
}

std::string toml_value(const Node& value) {
    if (value.kind == Node::Kind::text && value.text.find('\n') != std::string::npos) {
        return between_marks(many_lines_mark, true, with_escapes(value.text, true));
    }
    return has_tables(value) ? an_item_a_line(members_in(value)) : toml_member(value);
}

std::string toml_text_like(const std::string& text, std::string_view old_value) {
    const bool literal_lines = old_value.starts_with(many_literal_lines_mark);
    if (!literal_lines && !old_value.starts_with(many_lines_mark)) {
        const bool literal = old_value.starts_with('\'') && text.find('\'') == std::string::npos;
        return literal && !has_control(text, "\t") ? '\'' + text + '\'' : in_double_quotes(text);
    }
    const bool on_new_line = old_value.substr(many_lines_mark.size()).starts_with('\n');
    if (literal_lines && (text + '\'').find("''") == std::string::npos && !has_control(text, "\t\n")) {
        return between_marks(many_literal_lines_mark, on_new_line, text);
    }
    return between_marks(many_lines_mark, on_new_line, with_escapes(text, true));
}

std::string indented_as(std::string_view text, std::size_t at, const std::string& member) {
    const std::string_view line = text.substr(line_start(text, at));
    return replaced(member, "\n", "\n" + std::string(line.substr(0, line.find_first_not_of(" \t"))));
}

Node typed_value(const std::string& text) {
    const Node read = read_assignment("value=" + text).value_or(Node{})["value"];
    Node value = Node::of_text("", text);
    if (read.number && read.text == text) {
        value.kind = Node::Kind::number;
        value.number = read.number;
    }
    return value;
}

} // namespace pb
