// Numbers, lengths and sizes as people type them.
#pragma once

#include "base/geometry.h"
#include "base/strings.h"

#include <optional>

namespace pb {

/// A finite number, with a decimal point or a decimal comma.
std::optional<double> parse_number(std::string_view text);
/// A whole number, zero or more, as a table's cell holds it: "3", "3.0" or "3,0".
std::optional<int> as_count(std::optional<double> number);
inline std::optional<int> parse_count(std::string_view text) { return as_count(parse_number(text)); }

/// So many millimetres, and so many hundredths of whatever it is measured in.
struct Length {
    double mm = 0;
    double percent = 0;

    [[nodiscard]] double of(double whole) const { return mm + percent * (whole / 100); }
};

/// "12", "2.5in", "9pt", "50%", or a sum such as "100% - 4". "40px" too, if a `pixel` has a size in millimetres.
std::optional<Length> parse_relative_length(std::string_view text, double pixel = 0);
/// The same in millimetres, where a percentage is of `whole`.
std::optional<double> parse_length(std::string_view text, double whole = 0, double pixel = 0);
/// Two lengths such as "63x88" or "2.5 x 3.5in".
std::optional<Size> parse_dimensions(std::string_view text, double pixel = 0);
/// A name such as "a4", or dimensions.
std::optional<Size> parse_paper(std::string_view text);
/// A name such as "poker", or dimensions.
std::optional<Size> parse_piece_size(std::string_view text, double pixel = 0);
Strings paper_names();
Strings piece_size_names();
/// With at most two decimals and no trailing zeros.
std::string short_number(double value);
/// With as many digits as a spreadsheet shows, so that 0.1 + 0.2 is 0.3.
std::string full_number(double value);
std::string describe(Size size);

} // namespace pb
