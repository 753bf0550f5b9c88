// What the program has to say, as data. Words come last, so that a sentence can be translated whole.
#pragma once

#include "base/strings.h"

#include <concepts>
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

/// A literal with exactly so many slots. A sentence that is joined from pieces does not compile.
template <std::size_t slots> struct Sentence {
    std::string_view text;

    consteval Sentence(const char* literal) : text(literal) {
        for (std::size_t n = 0; n <= slots; ++n) {
            const char slot[] = {'{', static_cast<char>('0' + n), '}', '\0'};
            if ((text.find(slot) != std::string_view::npos) != (n < slots)) {
                throw std::logic_error("a sentence has one slot for each argument");
            }
        }
    }
};

inline std::string as_argument(std::string_view text) { return std::string(text); }
template <std::integral Number> std::string as_argument(Number number) { return std::to_string(number); }

template <class... Arguments> Message say(Sentence<sizeof...(Arguments)> sentence, const Arguments&... arguments) {
    return {sentence.text, Strings{as_argument(arguments)...}, {}, 0};
}

/// A sentence whose form depends on `count`.
template <class... Arguments>
Message say_count(std::size_t count, Sentence<sizeof...(Arguments)> one, Sentence<sizeof...(Arguments)> many,
                  const Arguments&... arguments) {
    return {one.text, Strings{as_argument(arguments)...}, many.text, count};
}

std::string in_words(const Message& message);

/// A hint that names the one of `known` which `typed` looks like a slip for, if there is one.
std::optional<Message> did_you_mean(std::string_view typed, const Strings& known);
/// A hint for a name that is not among `known`: the closest one, or the list.
Message suggestion(std::string_view typed, const Strings& known);

} // namespace pb
