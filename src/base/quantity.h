// Numbers, lengths and sizes as people type them.
#pragma once

#include "base/geometry.h"
#include "base/strings.h"

#include <optional>

namespace pb {

/// A finite number, with a decimal point or a decimal comma.
std::optional<double> parse_number(std::string_view text);
/// Millimetres from "12", "2.5in", "9pt", "50%" of `whole`, or a sum such as "100% - 4".
std::optional<double> parse_length(std::string_view text, double whole = 0);
/// Two lengths such as "63x88" or "2.5 x 3.5in".
std::optional<Size> parse_dimensions(std::string_view text);
/// A name such as "a4", or dimensions.
std::optional<Size> parse_paper(std::string_view text);
/// A name such as "poker", or dimensions.
std::optional<Size> parse_piece_size(std::string_view text);
Strings paper_names();
Strings piece_size_names();
/// With at most two decimals and no trailing zeros.
std::string short_number(double value);
std::string describe(Size size);

} // namespace pb
