#include "base/strings.h"

#include "base/handle.h"

#include <algorithm>
#include <array>
#include <glib.h>
#include <numeric>
#include <utility>

namespace pb {
namespace {

std::string mapped(std::string_view text, gunichar (*change)(gunichar)) {
    std::string result;
    for (const char32_t character : characters(text)) {
        result += utf8(change(character));
    }
    return result;
}

/// Edits needed to turn one into the other, where swapping two neighbours is one edit.
std::size_t edit_distance(const std::u32string& a, const std::u32string& b) {
    std::vector<std::size_t> before(b.size() + 1);
    std::vector<std::size_t> above(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        before.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], before[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    if (!text.empty() && g_ascii_isgraph(text.front()) && g_ascii_isgraph(text.back())) {
        return text;
    }
    for (std::size_t before = std::string_view::npos; before != text.size();) {
        before = text.size();
        for (const std::string_view space : {" ", "\t", "\r", "\n", "\u00A0"}) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

std::string lower_case(std::string_view text) {
    if (std::ranges::any_of(text, [](char byte) { return static_cast<unsigned char>(byte) > 127; })) {
        return mapped(text, g_unichar_tolower);
    }
    std::string result(text);
    std::ranges::transform(result, result.begin(), g_ascii_tolower);
    return result;
}

std::string upper_case(std::string_view text) { return mapped(text, g_unichar_toupper); }

std::string capitalised(std::string_view text) {
    std::size_t first = std::min<std::size_t>(1, text.size());
    while (first < text.size() && !starts_character(text[first])) {
        ++first;
    }
    return upper_case(text.substr(0, first)).append(text.substr(first));
}

std::string folded(std::string_view text) { return lower_case(trimmed(text)); }

std::string without_accents(std::string_view text) {
    return mapped(text, [](gunichar character) -> gunichar {
        std::array<gunichar, G_UNICHAR_MAX_DECOMPOSITION_LENGTH> parts{};
        g_unichar_fully_decompose(character, FALSE, parts.data(), parts.size());
        return character == U'ł' ? 'l' : parts[0];
    });
}

bool is_alphanumeric(char32_t character) {
    return g_unichar_isalnum(character) != FALSE || g_unichar_ismark(character) != FALSE;
}

std::string slug_of(std::string_view text) {
    const Handle<char, g_free> composed(
        g_utf8_normalize(text.data(), static_cast<gssize>(text.size()), G_NORMALIZE_NFKC));
    std::string slug;
    bool parted = false;
    for (const char32_t character : characters(lower_case(composed ? composed.get() : text))) {
        if (character == '\'' || character == U'’') {
            continue;
        }
        if (!is_alphanumeric(character)) {
            parted = !slug.empty();
            continue;
        }
        const std::string own = utf8(character);
        const Handle<char, g_free> plain(g_str_to_ascii(own.c_str(), "C"));
        const bool is_latin = g_unichar_get_script(character) == G_UNICODE_SCRIPT_LATIN && *plain != '?';
        slug += (std::exchange(parted, false) ? "-" : "") + (is_latin ? plain.get() : own);
    }
    return slug;
}

std::string replaced(std::string text, std::string_view what, std::string_view with) {
    if (text.find(what) == std::string::npos) {
        return text;
    }
    std::string result;
    std::size_t from = 0;
    for (std::size_t at = text.find(what); at != std::string::npos; at = text.find(what, from)) {
        result.append(text, from, at - from).append(with);
        from = at + what.size();
    }
    return result.append(text, from);
}

Strings split(std::string_view text, char separator) {
    Strings parts;
    for (std::size_t at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
        parts.emplace_back(text.substr(0, at));
        text.remove_prefix(at + 1);
    }
    parts.emplace_back(text);
    return parts;
}

std::string joined(const Strings& parts, std::string_view separator) {
    std::string result;
    for (const std::string& part : parts) {
        result.append(&part == parts.data() ? "" : separator).append(part);
    }
    return result;
}

bool is_one_of(std::string_view word, std::string_view words_with_spaces) {
    while (!words_with_spaces.empty()) {
        const std::string_view candidate = words_with_spaces.substr(0, words_with_spaces.find(' '));
        if (candidate == word) {
            return true;
        }
        words_with_spaces.remove_prefix(std::min(candidate.size() + 1, words_with_spaces.size()));
    }
    return false;
}

std::size_t character_count(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}

std::u32string characters(std::string_view text) {
    std::u32string result;
    while (!text.empty()) {
        const gunichar character = g_utf8_get_char_validated(text.data(), static_cast<gssize>(text.size()));
        const bool valid = character <= 0x10FFFF;
        result += valid ? static_cast<char32_t>(character) : U'?';
        text.remove_prefix(valid ? static_cast<std::size_t>(g_unichar_to_utf8(character, nullptr)) : 1);
    }
    return result;
}

std::string utf8(char32_t character) {
    std::array<char, 6> bytes{};
    return {bytes.data(), static_cast<std::size_t>(g_unichar_to_utf8(character, bytes.data()))};
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 70;
    const std::u32string all = characters(text);
    std::string shown;
    for (const char32_t character : all.substr(0, longest)) {
        shown += utf8(character < ' ' ? ' ' : character);
    }
    return '"' + shown + (all.size() > longest ? "…\"" : "\"");
}

std::optional<std::string> closest_name(std::string_view typed, const Strings& known) {
    const std::u32string wanted = characters(without_accents(folded(typed))).substr(0, 100);
    const std::string* closest = nullptr;
    std::size_t fewest = wanted.size() < 2 ? 1 : std::max<std::size_t>(2, wanted.size() / 3 + 1);
    for (const std::string& name : known) {
        const std::size_t edits = edit_distance(wanted, characters(without_accents(folded(name))).substr(0, 100));
        if (edits < fewest) {
            fewest = edits;
            closest = &name;
        }
    }
    return closest != nullptr ? std::optional(*closest) : std::nullopt;
}

} // namespace pb
