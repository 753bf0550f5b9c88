#include "input/markdown_comments.h"

#include "base/strings.h"

#include <algorithm>
#include <md4c.h>

namespace pb {
namespace {

constexpr std::string_view comment_opener = "<!--";
constexpr std::string_view comment_closer = "-->";

/// For each byte, whether it is in code.
std::vector<bool> code_in(std::string_view markdown, unsigned parser_flags) {
    struct Marks {
        std::string_view whole;
        std::vector<bool> code;
    } marks{markdown, std::vector<bool>(markdown.size())};
    MD_PARSER parser{};
    parser.flags = parser_flags;
    parser.enter_block = parser.leave_block = [](MD_BLOCKTYPE, void*, void*) { return 0; };
    parser.enter_span = parser.leave_span = [](MD_SPANTYPE, void*, void*) { return 0; };
    parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* data) {
        auto& [whole, code] = *static_cast<Marks*>(data);
        if (type == MD_TEXT_CODE && std::less_equal<>()(whole.data(), text) &&
            std::less<>()(text, whole.data() + whole.size())) {
            std::fill_n(code.begin() + (text - whole.data()), size, true);
        }
        return 0;
    };
    md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &marks);
    return std::move(marks.code);
}

bool only_blanks_before(std::string_view text, std::size_t at) {
    const std::size_t last = at == 0 ? std::string_view::npos : text.find_last_not_of(" \t>", at - 1);
    return last == std::string_view::npos || text[last] == '\n';
}

} // namespace

std::string without_comments(const std::string& markdown, unsigned parser_flags) {
    std::string text = markdown;
    std::size_t begin = text.find(comment_opener);
    const std::vector<bool> code = begin != std::string::npos ? code_in(text, parser_flags) : std::vector<bool>{};
    for (; begin != std::string::npos; begin = text.find(comment_opener, begin + 1)) {
        if (code[begin] || (begin > 0 && text[begin - 1] == '\\')) {
            continue;
        }
        const std::size_t closer = text.find(comment_closer, begin + 2);
        if (closer == std::string::npos) {
            break;
        }
        std::size_t end = closer + comment_closer.size();
        const bool opens_line = only_blanks_before(markdown, begin);
        if (!opens_line && text[begin - 1] == ' ' && end < text.size() && text[end] == ' ') {
            ++end;
        }
        std::fill_n(text.begin() + static_cast<std::ptrdiff_t>(begin), end - begin, opens_line ? ' ' : hidden_byte);
    }
    return text;
}

} // namespace pb
