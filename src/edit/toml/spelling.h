// Values as a tidy person types them.
#pragma once

#include "edit/change.h"

namespace pb {

std::string toml_key(const Strings& parts);
/// On one line.
std::string toml_member(const Node& value);
/// After the key of a line, where a list of tables and a text of several lines spread out.
std::string toml_value(const Node& value);
/// A text in the quotation marks of the value that it replaces, if they can hold it.
std::string toml_text_like(const std::string& text, std::string_view old_value);

/// What a person means by typing that into a cell: a number if TOML would give back the same digits, or else a text.
Node typed_value(const std::string& text);

} // namespace pb
