// Text from one known encoding into another.
#pragma once

#include <optional>
#include <string>

namespace pb {

/// Nothing if the bytes are not in the one encoding, or the other lacks a character. The same encoding twice gives the
/// bytes unchecked.
std::optional<std::string> recoded(std::string_view bytes, const std::string& from, const std::string& to);
/// The bytes that UTF-8 `text` has in the middle of a file, so without a byte-order mark.
std::optional<std::string> encoded(std::string_view text, const std::string& encoding);
/// With each accent joined to its letter. The text must be valid UTF-8.
std::string composed(std::string_view text);

} // namespace pb
