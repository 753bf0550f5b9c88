#include "edit/toml/members.h"

#include "edit/toml/spelling.h"

namespace pb {
namespace {

std::size_t past_blanks(std::string_view text, std::size_t at) {
    return std::min(text.find_first_not_of(" \t", at), text.size());
}

std::size_t before_blanks(std::string_view text, std::size_t at) {
    return text.substr(0, at).find_last_not_of(" \t") + 1;
}

/// Its own end, if no comma follows on its line.
std::size_t end_with_comma(std::string_view text, TextSpan member) {
    const std::size_t next = past_blanks(text, member.end);
    return text.substr(next).starts_with(',') ? next + 1 : member.end;
}

bool ends_its_line(std::string_view text, TextSpan member) {
    const std::string_view rest = text.substr(past_blanks(text, end_with_comma(text, member)));
    return rest.starts_with('\n') || rest.starts_with('#');
}

bool has_own_line(std::string_view text, TextSpan member) {
    return indent_at(text, member.begin) && ends_its_line(text, member);
}

Splice with_first_member(std::string_view text, const TomlEntry& holder, const std::string& written) {
    const TextSpan inside{holder.value_begin + 1, holder.span.end - 1};
    if (text[holder.value_begin] == '{') {
        return {inside, " " + indented_as(text, inside.begin, written) + " "};
    }
    const std::string line = replaced("\n" + written, "\n", "\n  ") + ",";
    const std::size_t first_line_end = line_end(text, inside.begin);
    if (first_line_end < inside.end) {
        return {{first_line_end, first_line_end}, indented_as(text, inside.begin, line)};
    }
    return {inside, indented_as(text, inside.begin, written.starts_with('{') ? line + "\n" : written)};
}

} // namespace

std::optional<std::string> indent_at(std::string_view text, std::size_t at) {
    const std::size_t begin = line_start(text, at);
    return past_blanks(text, begin) >= at ? std::optional(std::string(text.substr(begin, at - begin))) : std::nullopt;
}

Splices with_member(std::string_view text, const TomlEntry& holder, const TomlEntries& members, std::size_t index,
                    const std::string& written) {
    if (members.empty()) {
        return {with_first_member(text, holder, written)};
    }
    const bool last = index == members.size();
    const TextSpan neighbour = members[last ? index - 1 : index].span;
    const std::string member = indented_as(text, neighbour.begin, written);
    if (!has_own_line(text, neighbour)) {
        const std::size_t at = last ? neighbour.end : neighbour.begin;
        return {{{at, at}, last ? ", " + member : member + ", "}};
    }
    const std::string line = indent_at(text, neighbour.begin).value_or("") + member;
    if (!last) {
        const std::size_t at = start_of_comments(text, neighbour.begin);
        return {{{at, at}, line + ",\n"}};
    }
    const bool has_comma = end_with_comma(text, neighbour) > neighbour.end;
    const std::size_t at = line_end(text, neighbour.end);
    return {{{neighbour.end, neighbour.end}, has_comma ? "" : ","}, {{at, at}, "\n" + line + (has_comma ? "," : "")}};
}

Splice without_member(std::string_view text, TextSpan member) {
    if (has_own_line(text, member)) {
        return without_lines(text, member);
    }
    const std::size_t begin = before_blanks(text, member.begin);
    const std::size_t end = end_with_comma(text, member);
    if (end > member.end) {
        return {ends_its_line(text, member) ? TextSpan{begin, end} : TextSpan{member.begin, past_blanks(text, end)},
                ""};
    }
    return {text[begin - 1] == ',' ? TextSpan{begin - 1, end} : TextSpan{begin, past_blanks(text, end)}, ""};
}

Splices with_member_moved(std::string_view text, const TomlEntries& members, std::size_t from, std::size_t to) {
    std::vector<TextSpan> above;
    std::vector<TextSpan> values;
    std::vector<TextSpan> beside;
    for (const TomlEntry& member : members) {
        values.push_back(member.span);
        if (has_own_line(text, member.span)) {
            above.push_back({start_of_comments(text, member.span.begin), line_start(text, member.span.begin)});
            beside.push_back({end_with_comma(text, member.span), line_end(text, member.span.end)});
        }
    }
    if (above.size() < values.size()) {
        return moved_between(text, values, from, to);
    }
    Splices splices;
    for (const auto* slots : {&above, &values, &beside}) {
        std::ranges::move(moved_between(text, *slots, from, to), std::back_inserter(splices));
    }
    return splices;
}

} // namespace pb
