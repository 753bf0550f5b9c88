#include "input/encoding.h"

#include "base/strings.h"
#include "input/recode.h"

#include <algorithm>
#include <glib.h>

namespace pb {
namespace {

/// How much of the text beyond ASCII is letters of one alphabet, or everyday punctuation.
int likelihood(const std::u32string& text, std::u32string_view alphabet) {
    constexpr std::u32string_view punctuation = U"–—…„“”‘’«»€£°×·•½©®™§\u00A0";
    int score = 0;
    char32_t previous = ' ';
    for (const char32_t character : text) {
        if (character > 127) {
            const bool letter = alphabet.find(g_unichar_tolower(character)) != std::u32string_view::npos;
            const bool odd_capital = g_unichar_isupper(character) != 0 && g_unichar_islower(previous) != 0;
            const int if_no_letter = punctuation.find(character) != std::u32string_view::npos ? 2 : -3;
            score += letter && !odd_capital ? 3 : if_no_letter;
        }
        previous = character;
    }
    return score;
}

std::string guess_legacy_encoding(std::string_view bytes, const std::string& language) {
    constexpr std::u32string_view polish = U"ąćęłńóśźż";
    constexpr std::u32string_view western = U"àâçéèêëîïôùûüœäößáíóúñ";
    std::string best;
    int best_score = G_MININT;
    for (const auto& [name, alphabet] : {std::pair{"Windows-1252", western},
                                         {"Windows-1250", polish},
                                         {"ISO-8859-2", polish},
                                         {"CP850", western},
                                         {"CP852", polish}}) {
        const auto text = recoded(bytes.substr(0, 1U << 20U), name, "UTF-8");
        const int likely = text ? likelihood(characters(*text), alphabet) : 0;
        const bool expected =
            !language.empty() && !language.starts_with("en") && language.starts_with("pl") == (alphabet == polish);
        if (const int score = likely + (expected ? 1 + std::abs(likely) / 4 : 0); text && score > best_score) {
            best_score = score;
            best = name;
        }
    }
    return best;
}

std::string unicode_form(std::string_view bytes) {
    if (bytes.starts_with(std::string_view("\xFF\xFE\0\0", 4))) {
        return "UTF-32LE";
    }
    if (bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0)) {
        return "UTF-16LE";
    }
    if (bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0)) {
        return "UTF-16BE";
    }
    const bool valid = bytes.empty() || g_utf8_validate_len(bytes.data(), bytes.size(), nullptr) != FALSE;
    return valid || bytes.starts_with("\uFEFF") ? "UTF-8" : "";
}

} // namespace

std::optional<DecodedText> decode_text(std::string_view bytes, const std::string& encoding,
                                       const std::string& language) {
    DecodedText result;
    std::string form = encoding.empty() ? unicode_form(bytes) : encoding;
    if (form.empty()) {
        form = result.guessed = guess_legacy_encoding(bytes, language);
    }
    result.encoding = form;
    auto text = recoded(bytes, form, "UTF-8");
    if (!text || text->find('\0') != std::string::npos || g_utf8_validate(text->c_str(), -1, nullptr) == FALSE) {
        return std::nullopt;
    }
    if (text->starts_with("\uFEFF")) {
        text->erase(0, 3);
    }
    if (text->ends_with('\x1A')) { // how DOS ended a file
        text->pop_back();
    }
    if (text->find('\xCC') != std::string::npos) { // the first byte of the combining accents
        *text = composed(*text);
    }
    result.text = replaced(std::move(*text), "\r\n", "\n");
    std::ranges::replace(result.text, '\r', '\n');
    return result;
}

} // namespace pb
