#include "picture/line_breaks.h"

#include "base/handle.h"
#include "base/memo.h"
#include "base/strings.h"

#include <glib.h>
#include <hyphen.h>

namespace pb {
namespace {

using Dictionary = Handle<HyphenDict, hnj_hyphen_free>;

/// For each letter of the word, an odd digit if it may be broken after that letter.
std::string break_marks(HyphenDict* dictionary, std::u32string_view word) {
    std::string lower;
    for (const char32_t letter : word) {
        lower += utf8(g_unichar_tolower(letter));
    }
    const char* charset = dictionary->utf8 != 0 ? "UTF-8" : static_cast<const char*>(dictionary->cset);
    gsize size = 0;
    const Handle<char, g_free> encoded(g_convert(lower.c_str(), -1, charset, "UTF-8", nullptr, &size, nullptr));
    std::string marks(lower.size() + 5, '0');
    if (encoded) {
        // These three are filled only by dictionaries that respell a broken word, which ours do not.
        char** replacements = nullptr;
        int* positions = nullptr;
        int* cuts = nullptr;
        hnj_hyphen_hyphenate3(dictionary, encoded.get(), static_cast<int>(size), marks.data(), nullptr, &replacements,
                              &positions, &cuts, 2, 3, 2, 3);
    }
    return marks;
}

bool is_letter(char32_t character) { return g_unichar_isalpha(character) != FALSE; }

} // namespace

struct Hyphenator::State {
    std::filesystem::path folder;
    Memo<std::string, Dictionary> dictionaries;
};

Hyphenator::Hyphenator(std::filesystem::path folder) : state_(std::make_unique<State>()) {
    state_->folder = std::move(folder);
}

Hyphenator::~Hyphenator() = default;

std::u32string Hyphenator::hyphenated(const std::u32string& text, const std::string& language) const {
    constexpr std::size_t shortest = 6;
    constexpr std::size_t longest = 60;
    const std::string code = language.substr(0, 2);
    HyphenDict* dictionary =
        state_->dictionaries
            .get(code, [&] { return Dictionary(hnj_hyphen_load((state_->folder / (code + ".dic")).c_str())); })
            .get();
    if (dictionary == nullptr) {
        return text;
    }
    std::u32string result;
    for (std::size_t at = 0; at < text.size();) {
        std::size_t end = at + 1;
        while (is_letter(text[at]) && end < text.size() && is_letter(text[end])) {
            ++end;
        }
        const std::u32string_view word = std::u32string_view(text).substr(at, end - at);
        const std::string marks =
            word.size() >= shortest && word.size() <= longest ? break_marks(dictionary, word) : "";
        for (std::size_t n = 0; n < word.size(); ++n) {
            result += word[n];
            if (!marks.empty() && n >= 1 && n + 3 < word.size() && marks[n] % 2 == 1) {
                result += U'\u00AD';
            }
        }
        at = end;
    }
    return result;
}

void bind_spaces(std::u32string& text, const std::string& language) {
    const bool polish = language.starts_with("pl");
    const bool french = language.starts_with("fr");
    const auto among = [](char32_t character, std::u32string_view set) {
        return set.find(character) != std::u32string_view::npos;
    };
    for (std::size_t at = 1; at + 1 < text.size() && (polish || french); ++at) {
        const auto starts_word = [&](std::size_t n) { return n == 0 || among(text[n - 1], U" \u00A0\n([„\"«–—"); };
        const bool day = at > 1 && g_unichar_isdigit(text[at - 1]) != FALSE &&
                         g_unichar_isdigit(text[at - 2]) != FALSE && starts_word(at - 2);
        const bool numeral = text[at + 1] == 'I' && is_letter(text[at - 1]) &&
                             (at + 2 == text.size() || !is_letter(text[at + 2])); // Mikołaj I
        const bool one_letter_word =
            day || numeral || (g_unichar_isalnum(text[at - 1]) != FALSE && starts_word(at - 1));
        if (text[at] == ' ' &&
            ((polish && one_letter_word) || (french && (text[at - 1] == U'«' || among(text[at + 1], U":;!?»"))))) {
            text[at] = U'\u00A0';
        }
    }
}

} // namespace pb
