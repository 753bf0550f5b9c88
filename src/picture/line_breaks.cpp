#include "picture/line_breaks.h"

#include "base/strings.h"

#include <pango/pango.h>

namespace pb {
namespace {

bool is_letter(char32_t character) { return g_unichar_isalpha(character) != FALSE; }

/// A Latin letter, a digit or an icon.
bool is_word_part(char32_t character) {
    constexpr char32_t end_of_latin = 0x250;
    return character == icon_character || (character < end_of_latin && g_unichar_isalnum(character) != FALSE);
}

/// Most text is only words, spaces and stops, which needs none of Unicode's other rules. Those take ten times as long.
std::optional<std::vector<Break>> plain_breaks(std::u32string_view text) {
    std::vector<Break> breaks(text.size() + 1);
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char32_t character = text[at];
        if (is_word_part(character) || character == '\n') {
            continue;
        }
        const char32_t next = at + 1 < text.size() ? text[at + 1] : U'\n';
        const bool follows = at > 0 && text[at - 1] != '\n';
        const bool stop = std::u32string_view(U".,;:!?").find(character) != std::u32string_view::npos;
        if (character == ' ' && follows && is_word_part(next)) {
            breaks[at + 1].kind = Break::Kind::allowed;
        } else if (character == soft_hyphen && follows && is_letter(text[at - 1]) && is_letter(next)) {
            breaks[at + 1] = {Break::Kind::allowed, true};
        } else if (stop ? next != ' ' && next != '\n' : character != unbreakable_space || !is_word_part(next)) {
            return std::nullopt;
        }
    }
    return breaks;
}

std::vector<Break> unicode_breaks(std::u32string_view text, bool within_words) {
    std::string bytes;
    for (const char32_t character : text) {
        bytes += utf8(character == icon_character ? U'x' : character);
    }
    std::vector<PangoLogAttr> places(text.size() + 1);
    pango_get_log_attrs(bytes.c_str(), static_cast<int>(bytes.size()), -1, pango_language_from_string("en"),
                        places.data(), static_cast<int>(places.size()));
    std::vector<Break> breaks(places.size());
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (places[at].is_line_break != 0 && text[at - 1] != '\n') {
            breaks[at] = {Break::Kind::allowed, text[at - 1] == soft_hyphen};
        } else if (within_words && places[at].is_char_break != 0) {
            const bool by_icon = text[at - 1] == icon_character || text[at] == icon_character;
            breaks[at] = {Break::Kind::last_resort, places[at].break_inserts_hyphen != 0 && !by_icon};
        }
    }
    return breaks;
}

bool is_symbol(char32_t character) {
    constexpr char32_t first_arrow = 0x2190;
    return character >= first_arrow && g_unichar_type(character) == G_UNICODE_OTHER_SYMBOL;
}

std::vector<Break> with_runs_of_symbols(std::vector<Break> breaks, std::u32string_view text) {
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (!is_symbol(text[at])) {
            continue;
        }
        const bool after_symbol = is_symbol(text[at - 1]) || text[at - 1] == U'\uFE0F';
        const bool by_icon = text[at - 1] == icon_character || text[at] == icon_character;
        if (after_symbol && (by_icon || breaks[at].kind == Break::Kind::allowed)) {
            breaks[at] = {Break::Kind::last_resort};
        }
    }
    return breaks;
}

} // namespace

std::vector<Break> breaks_of(std::u32string_view text) {
    auto plain = plain_breaks(text);
    return with_runs_of_symbols(plain ? std::move(*plain) : unicode_breaks(text, false), text);
}

std::vector<Break> breaks_also_within_words(std::u32string_view text) {
    return with_runs_of_symbols(unicode_breaks(text, true), text);
}

void bind_spaces(std::u32string& text, const std::string& language) {
    const bool polish = language.starts_with("pl");
    const bool french = language.starts_with("fr");
    const auto among = [](char32_t character, std::u32string_view set) {
        return set.find(character) != std::u32string_view::npos;
    };
    for (std::size_t at = 1; at + 1 < text.size() && (polish || french); ++at) {
        if (text[at] != ' ') {
            continue;
        }
        const auto starts_word = [&](std::size_t n) { return n == 0 || among(text[n - 1], U" \u00A0\n([„\"«–—"); };
        const bool day = at > 1 && g_unichar_isdigit(text[at - 1]) != FALSE &&
                         g_unichar_isdigit(text[at - 2]) != FALSE && starts_word(at - 2);
        const bool numeral = text[at + 1] == 'I' && is_letter(text[at - 1]) &&
                             (at + 2 == text.size() || !is_letter(text[at + 2])); // Mikołaj I
        const bool one_letter_word =
            day || numeral || (g_unichar_isalnum(text[at - 1]) != FALSE && starts_word(at - 1));
        if ((polish && one_letter_word) || (french && (text[at - 1] == U'«' || among(text[at + 1], U":;!?»")))) {
            text[at] = unbreakable_space;
        }
    }
}

} // namespace pb
