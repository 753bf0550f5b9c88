// Values as a tidy person types them.
#pragma once

#include "edit/change.h"

namespace pb {

std::string toml_key(const Strings& parts);
/// On one line, but for any long list of tables.
std::string toml_member(const Node& value);
/// A member whose further lines start as far in as the line of the text at `at`.
std::string indented_as(std::string_view text, std::size_t at, const std::string& member);
/// After the key of a line, where a list of tables and a text of several lines spread out.
std::string toml_value(const Node& value);
/// A text in the quotation marks of the value that it replaces, if they can hold it.
std::string toml_text_like(const std::string& text, std::string_view old_value);

/// What a person means by typing that into a cell: a number if TOML would give back the same digits, or else a text.
Node typed_value(const std::string& text);

} // namespace pb
