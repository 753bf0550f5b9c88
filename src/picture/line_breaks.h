// Where a language allows a line to end, and where it forbids it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace pb {

inline constexpr char32_t soft_hyphen = 0xAD;
inline constexpr char32_t unbreakable_space = 0xA0;
/// Holds an icon's place in a text.
inline constexpr char32_t icon_character = 0xFFFC;

struct Break {
    enum class Kind : std::uint8_t { never, last_resort, allowed };
    Kind kind = Kind::never;
    bool hyphen = false;
    bool operator==(const Break&) const = default;
};

/// One for the place before each character, by Unicode's rules. An icon counts as a letter, and a run of icons or
/// symbols is parted only if it is longer than a line: a cost of four must not read as two.
std::vector<Break> breaks_of(std::u32string_view text);
/// The same, and as a last resort between any two letters.
std::vector<Break> breaks_also_within_words(std::u32string_view text);

/// Makes spaces unbreakable: in Polish after a one-letter word, in French round the high punctuation.
void bind_spaces(std::u32string& text, const std::string& language);

} // namespace pb
