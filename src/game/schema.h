// Each option is declared once. The declaration drives the parser, the hints and docs/reference.md.
#pragma once

#include "base/strings.h"

namespace pb {

enum class Type {
    text,
    texts, ///< one or a list
    number,
    share, ///< 0 to 1
    count,
    flag,
    choice,
    offset, ///< any length
    length, ///< zero or more
    extent, ///< more than zero
    lengths,
    point,
    points,
    box,
    size,
    colour,
    paint,
    matcher,
    table,
    tables, ///< a list of tables
    any,
};

struct Option {
    std::string_view name;
    Type type;
    std::string_view fallback;
    std::string_view help;
    std::string_view choices = {}; ///< separated by spaces
};

struct Schema {
    std::string title;
    std::vector<Option> options;
    const Schema* common = nullptr; ///< whose options also apply

    [[nodiscard]] const Option* find(std::string_view name) const;
    [[nodiscard]] Strings names() const;
};

/// What a value of this option looks like, in words.
std::string expected_form(const Option& option);

} // namespace pb
