#include "picture/hyphenator.h"

#include "base/handle.h"
#include "base/memo.h"
#include "base/system.h"
#include "picture/line_breaks.h"
#include "picture/word_memo.h"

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

} // namespace

struct Hyphenator::State {
    struct Rules {
        std::once_flag loading; ///< it is too slow for each thread to do
        Dictionary dictionary;
        WordMemo<std::string> marks;
    };

    fs::path folder;
    Memo<std::string, std::unique_ptr<Rules>> languages;
};

Hyphenator::Hyphenator(fs::path folder) : state_(std::make_unique<State>()) { state_->folder = std::move(folder); }

Hyphenator::~Hyphenator() = default;

void Hyphenator::hyphenate(std::u32string_view text, const std::string& language, std::size_t reach,
                           std::u32string& result) const {
    constexpr std::size_t shortest = 6;
    constexpr std::size_t longest = 60;
    const std::string code = language.substr(0, 2);
    State::Rules& rules = *state_->languages.get(code, [] { return std::make_unique<State::Rules>(); });
    std::call_once(rules.loading, [&] {
        rules.dictionary.reset(hnj_hyphen_load(to_text(state_->folder / to_path(code + ".dic")).c_str()));
    });
    for (std::size_t at = 0; at < text.size();) {
        std::size_t end = at;
        while (end < text.size() && g_unichar_isalpha(text[end]) != FALSE) {
            ++end;
        }
        const std::u32string_view word = text.substr(at, std::max<std::size_t>(end - at, 1));
        if (!rules.dictionary || word.size() < shortest || word.size() > longest) {
            result += word;
        } else {
            const std::string& marks = rules.marks.get(word, [&] { return break_marks(rules.dictionary.get(), word); });
            for (std::size_t n = 0; n < word.size(); ++n) {
                result += word[n];
                if (n >= 1 && n + 3 < word.size() && at + n + 1 < reach && marks[n] % 2 == 1) {
                    result += soft_hyphen;
                }
            }
        }
        at += word.size();
    }
}

} // namespace pb
