// What the program has to say, as data. Words come last, so that a sentence can be translated whole.
#pragma once

#include "base/strings.h"

#include <concepts>
#include <map>
#include <optional>
#include <stdexcept>

namespace pb {

struct Message {
    std::string_view id = {}; ///< the English sentence, with a slot {0}, {1}... for each argument
    Strings arguments = {};   ///< the user's own words, names and numbers: never a part of a sentence
    std::string_view plural_id = {};
    std::size_t count = 0; ///< chooses between the two ids, and fills the slot {n}

    [[nodiscard]] bool empty() const { return id.empty(); }
    auto operator<=>(const Message&) const = default;
};

/// Marks a sentence that is kept to be said later, so that xgettext finds it.
struct MarkedSentence {
    const char* literal;
};
consteval MarkedSentence sentence(const char* literal) { return {literal}; }

/// A literal with exactly so many slots. A sentence that is joined from pieces does not compile.
template <std::size_t slots> struct Sentence {
    std::string_view text;

    Sentence() = default;
    consteval Sentence(MarkedSentence marked) : text(marked.literal) {
        for (std::size_t n = 0; n <= slots; ++n) {
            const char slot[] = {'{', static_cast<char>('0' + n), '}', '\0'};
            if ((text.find(slot) != std::string_view::npos) != (n < slots)) {
                throw std::logic_error("a sentence has one slot for each argument");
            }
        }
    }
};

/// What `say` takes. Only there may a literal stand unmarked.
template <std::size_t slots> struct Said : Sentence<slots> {
    consteval Said(const char* literal) : Sentence<slots>(MarkedSentence{literal}) {}
    constexpr Said(Sentence<slots> kept) : Sentence<slots>(kept) {}
};

inline std::string as_argument(std::string_view text) { return std::string(text); }
template <std::integral Number> std::string as_argument(Number number) { return std::to_string(number); }

template <class... Arguments> Message say(Said<sizeof...(Arguments)> said, const Arguments&... arguments) {
    return {said.text, Strings{as_argument(arguments)...}, {}, 0};
}

/// A sentence whose form depends on `count`.
template <class... Arguments>
Message say_count(std::size_t count, Said<sizeof...(Arguments)> one, Said<sizeof...(Arguments)> many,
                  const Arguments&... arguments) {
    return {one.text, Strings{as_argument(arguments)...}, many.text, count};
}

/// The program's sentences in one language. An empty one speaks English.
struct Catalogue {
    std::string language = "en";
    std::map<std::string, Strings, std::less<>> forms = {}; ///< by id: one, or one for each of the language's plurals
};

std::string in_words(const Message& message, const Catalogue& catalogue);

/// A hint that names the one of `known` which `typed` looks like a slip for, if there is one.
std::optional<Message> did_you_mean(std::string_view typed, const Strings& known);
/// A hint for a name that is not among `known`: the closest one, or the list.
Message suggestion(std::string_view typed, const Strings& known);

} // namespace pb
