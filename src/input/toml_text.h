// What TOML's text shows that its parser does not tell: where things end, how large it is, and the usual slips.
#pragma once

#include "input/spans.h"

namespace pb {

/// Where the value, or the heading, that starts at `at` ends.
std::size_t end_of_toml_value(std::string_view text, std::size_t at);
/// Where the one part of a key that starts at `at` ends.
std::size_t end_of_toml_key(std::string_view text, std::size_t at);
/// Measured before parsing, since toml++ recurses for each part of a key, and holds the whole tree.
std::optional<Problem> toml_over_limit(const Source& source);
/// The problem of a file that the parser gave up on at `offset`, for the `reason` that it gave.
Problem toml_syntax_problem(const Source& source, std::size_t offset, std::string_view reason);

} // namespace pb
