// The grammar of Excel's format codes, such as #,##0.00;(#,##0.00) or dd.mm.yyyy.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace pb {

struct FormatToken {
    enum class Kind {
        literal,
        digit, ///< 0, # or ?
        point,
        comma,
        percent,
        exponent, ///< E+ or E-
        slash,
        general,
        text,     ///< @
        date,     ///< a run of y, m, d, h or s, in lower case; minutes are n
        elapsed,  ///< h, m or s in brackets, likewise
        half_day, ///< AM/PM or A/P
    };
    Kind kind = Kind::literal;
    std::string text;
};
using FormatTokens = std::span<const FormatToken>;

struct FormatCondition {
    std::string comparison;
    double bound = 0;

    [[nodiscard]] bool holds_for(double value) const;
};

/// What stands between semicolons.
struct FormatSection {
    std::vector<FormatToken> tokens;
    std::optional<FormatCondition> condition;

    [[nodiscard]] bool has(FormatToken::Kind kind) const;
    [[nodiscard]] bool is_date() const;
};

std::vector<FormatSection> parse_format_code(std::string_view code);

/// `size` is not negative.
std::string format_number(double size, const FormatSection& section);
/// Nothing if the day is too far off.
std::optional<std::string> format_date(double serial, const FormatSection& section, bool from_1904);

} // namespace pb
