#include "load/document/typography.h"

#include <algorithm>

namespace pb {

namespace {

bool is_ascii_digit(char32_t character) { return character >= '0' && character <= '9'; }

bool is_among(char32_t character, std::u32string_view some) {
    return some.find(character) != std::u32string_view::npos;
}

} // namespace

Typography::Typography(const Game& game)
    : quotes_(characters(game.word("quotes") + "\"\"")), french_(game.language.starts_with("fr")) {}

std::string Typography::of(const std::string& typed) {
    std::string result;
    std::size_t done = 0;
    for (std::size_t at = typed.find("://"); at != std::string::npos; at = typed.find("://", done)) {
        const std::size_t end = std::min(typed.find_first_of(" \n\"", at), typed.size());
        result += of_words(typed.substr(done, at - done)) + typed.substr(at, end - at); // an address stays as typed
        pass_a_word();
        done = end;
    }
    return result + of_words(typed.substr(done));
}

std::string Typography::of_words(const std::string& typed) {
    std::string dashed = typed;
    for (const auto& [plain, proper] :
         {std::pair{"---", "—"}, {"--", "–"}, {" - ", " – "}, {" – ", "\u00A0– "}, {"...", "…"}}) {
        dashed = replaced(std::move(dashed), plain, proper);
    }
    const std::u32string text = characters(dashed);
    std::string result;
    for (std::size_t n = 0; n < text.size(); before_ = text[n++]) {
        result += sign_for(std::u32string_view(text).substr(n));
    }
    return result;
}

std::string Typography::sign_for(std::u32string_view rest) const {
    constexpr std::size_t digit_group = 3;
    const char32_t character = rest.front();
    const bool opens = is_among(before_, U" \n\u00A0([—");
    const bool ends_word = rest.size() == 1 || is_among(rest[1], U" \"");
    if (character == '"') {
        const std::string inner_space = french_ ? "\u00A0" : "";
        return opens ? utf8(quotes_[0]) + inner_space : inner_space + utf8(quotes_[1]);
    }
    if (character == U'–' && is_ascii_digit(before_) && !ends_word) { // a range stays on one line
        return "–\u2060";
    }
    if (character == '\'') {
        return opens && !french_ ? "‘" : "’";
    }
    if (french_ && !opens && ends_word && is_among(character, U";:!?") && !is_among(before_, U"!?")) {
        return "\u00A0" + utf8(character);
    }
    const bool parts_thousands = character == ' ' && is_ascii_digit(before_) && rest.size() > digit_group &&
                                 std::ranges::all_of(rest.substr(1, digit_group), is_ascii_digit);
    return parts_thousands ? "\u00A0" : utf8(character);
}

} // namespace pb
