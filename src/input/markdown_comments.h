#pragma once

#include <string>

namespace pb {

/// Stands in for each byte of a comment within a line, where spaces would change the meaning.
inline constexpr char hidden_byte = '\x01';

/// Markdown with each <!-- comment --> outside code blanked out, so that all else keeps its offset.
std::string without_comments(const std::string& markdown, unsigned parser_flags);

} // namespace pb
