// How a TOML text is laid out, which its tree does not tell: the same table may be a heading, dotted keys or braces.
#pragma once

#include "edit/change.h"
#include "input/spans.h"

namespace pb {

struct TomlEntry {
    enum class Form {
        heading, ///< `[a.b]`, or `[[a.b]]`, whose path ends in its number
        line,    ///< `a.b = 1` at the top or under a heading
        member   ///< between brackets or braces
    };

    Form form = Form::line;
    KeyPath path;
    std::size_t scope = 0; ///< how many steps of the path the heading or the brackets round it supply
    TextSpan span;         ///< with its key
    std::size_t value_begin = 0;
};
using TomlEntries = std::vector<TomlEntry>;

/// In the order of the text, which must be valid.
TomlEntries toml_outline(std::string_view text);

/// Those at or under the path, but for any that lie within the brackets of another.
TomlEntries entries_under(const TomlEntries& all, const KeyPath& path);
/// Those that stand directly in the brackets of `holder`.
TomlEntries members_of(const TomlEntries& all, const TomlEntry& holder);
/// The last line under the heading, or else the heading itself.
const TomlEntry& last_of_section(const TomlEntries& all, const TomlEntry& heading);

/// Where the lines of comment start that stand right above the line at `at`. Those that open the file belong to it.
std::size_t start_of_comments(std::string_view text, std::size_t at);

} // namespace pb
