// Where a new value goes in a TOML text, and in what form: beside its kin, and written as they are.
#pragma once

#include "edit/text_file.h"
#include "edit/toml/outline.h"

namespace pb {

/// A text, with both ways of seeing it.
struct TomlText {
    std::string_view text;
    Node tree;
    TomlEntries entries;

    /// The one whose value, or whose heading, is just that.
    [[nodiscard]] const TomlEntry* entry(const KeyPath& path) const;
    /// From the comments above the first of its headings to the end of its last line.
    [[nodiscard]] TextSpan block(const KeyPath& path) const;
};

/// The path ends in one or more keys that the tree lacks.
Splices with_new_key(const TomlText& toml, const KeyPath& path, const Node& value);
/// The path is of a list that the tree has.
Splices with_new_item(const TomlText& toml, const KeyPath& path, std::size_t index, const Node& value);

} // namespace pb
