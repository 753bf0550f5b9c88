// What stands between brackets or braces, whether on one line or on a line each.
#pragma once

#include "edit/text_file.h"
#include "edit/toml/outline.h"

namespace pb {

/// `written` becomes the member with that index.
Splices with_member(std::string_view text, const TomlEntry& holder, const TomlEntries& members, std::size_t index,
                    const std::string& written);
/// It takes its comma with it, and the comment at the end of a line of its own.
Splice without_member(std::string_view text, TextSpan member);
/// Members on a line each take their comments with them.
Splices with_member_moved(std::string_view text, const TomlEntries& members, std::size_t from, std::size_t to);

/// What stands before `at` on its line, if that is only blanks.
std::optional<std::string> indent_at(std::string_view text, std::size_t at);

} // namespace pb
