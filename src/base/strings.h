// UTF-8 text, without a locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pb {

using Strings = std::vector<std::string>;

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
std::string capitalised(std::string_view text);
/// Trimmed and lower-cased: the form in which names are compared.
std::string folded(std::string_view text);
std::string without_accents(std::string_view text);
/// "zubr-krol" for "Żubr Król". Letters of other scripts stay.
std::string slug_of(std::string_view text);
/// Whether it is a letter or a digit, of any script.
bool is_alphanumeric(char32_t character);
std::string replaced(std::string text, std::string_view what, std::string_view with);
Strings split(std::string_view text, char separator);
std::string joined(const Strings& parts, std::string_view separator);
bool is_one_of(std::string_view word, std::string_view words_with_spaces);
inline bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }
std::size_t character_count(std::string_view text);
std::u32string characters(std::string_view text);
std::string utf8(char32_t character);
/// In quotation marks, on one line and cut short, for a message.
std::string in_quotes(std::string_view text);

/// The one of `known` which `typed` looks like a slip for, if there is one.
std::optional<std::string> closest_name(std::string_view typed, const Strings& known);

} // namespace pb
