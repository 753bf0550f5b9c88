// Numbers under a format code: with decimals, with a power of ten, or as fractions.
#include "input/workbook/format_code.h"

#include "base/strings.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <utility>

namespace pb {
namespace {

using Part = FormatToken::Kind;

/// A number in the 15 decimal digits that a spreadsheet keeps, so that 1.005 rounds up as it does there.
class Decimal {
public:
    explicit Decimal(double size) {
        const Strings parts = split(fmt::format("{:.14e}", size), 'e');
        digits_ = replaced(parts.front(), ".", "");
        whole_digits_ = std::stoi(parts.back()) + 1;
    }

    [[nodiscard]] bool is_zero() const { return digits_.front() == '0'; }
    /// The power of ten of the first digit.
    [[nodiscard]] int magnitude() const { return is_zero() ? 0 : whole_digits_ - 1; }
    [[nodiscard]] Decimal times_ten_to(int power) const {
        Decimal shifted = *this;
        shifted.whole_digits_ += power;
        return shifted;
    }

    /// The digits before the point, without leading zeros, and the `places` after it.
    [[nodiscard]] std::pair<std::string, std::string> rounded(std::size_t places) const {
        const int kept = whole_digits_ + static_cast<int>(places);
        std::string all = digits_;
        all.resize(static_cast<std::size_t>(std::max(kept, 0)), '0');
        all.insert(0, places + 1, '0');
        if (kept >= 0 && kept < std::ssize(digits_) && digits_[static_cast<std::size_t>(kept)] >= '5') {
            const std::size_t last = all.find_last_not_of('9');
            ++all[last];
            std::fill(all.begin() + static_cast<std::ptrdiff_t>(last) + 1, all.end(), '0');
        }
        std::string whole = all.substr(0, all.size() - places);
        whole.erase(0, whole.find_first_not_of('0'));
        return {whole, all.substr(all.size() - places)};
    }

    /// With no more of the `places` than it needs.
    [[nodiscard]] std::string plain(std::size_t places) const {
        auto [whole, decimals] = rounded(places);
        decimals.erase(decimals.find_last_not_of('0') + 1);
        return (whole.empty() ? "0" : whole) + (decimals.empty() ? "" : "." + decimals);
    }

private:
    std::string digits_;
    int whole_digits_ = 0;
};

/// In eleven characters, as Excel has it. But a whole number keeps its 15 digits, since it may be a code.
std::string in_general_format(double size) {
    constexpr int most_places = 9;
    constexpr int most_digits = 15;
    constexpr int least_plain_magnitude = -4;
    constexpr std::size_t power_places = 5;
    const Decimal number(size);
    const int magnitude = number.magnitude();
    std::string plain = number.plain(static_cast<std::size_t>(std::clamp(most_places - magnitude, 0, most_places)));
    if (magnitude < least_plain_magnitude ? plain != "0" && plain == number.plain(most_places + 3)
                                          : magnitude < most_digits) {
        return plain;
    }
    const int power = number.times_ten_to(-magnitude).plain(power_places) == "10" ? magnitude + 1 : magnitude;
    return fmt::format("{}E{:+03}", number.times_ten_to(-power).plain(power_places), power);
}

std::size_t tokens_of_kind(FormatTokens tokens, Part kind) {
    return static_cast<std::size_t>(std::ranges::count(tokens, kind, &FormatToken::kind));
}

std::size_t position_of(FormatTokens tokens, Part kind) {
    return static_cast<std::size_t>(std::ranges::find(tokens, kind, &FormatToken::kind) - tokens.begin());
}

/// What a placeholder shows where the number has no digit for it.
std::string padding_of(const FormatToken& placeholder) {
    if (placeholder.text == "#") {
        return "";
    }
    return placeholder.text == "?" ? " " : "0";
}

struct Commas {
    bool group_thousands = false; ///< one stands between two placeholders
    int divide_by_thousand = 0;   ///< each that follows the last placeholder before the point, or after it
    std::vector<FormatToken> rest;
};

Commas commas_of(FormatTokens tokens) {
    Commas commas;
    for (std::size_t n = 0; n < tokens.size(); ++n) {
        const bool follows_digit =
            !commas.rest.empty() && (commas.rest.back().kind == Part::digit || commas.rest.back().kind == Part::point);
        if (tokens[n].kind != Part::comma || !follows_digit) {
            commas.rest.push_back(tokens[n]);
            continue;
        }
        const FormatTokens after = tokens.subspan(n);
        const auto next =
            std::ranges::find_if(after, [](const FormatToken& token) { return token.kind != Part::comma; });
        if (next != after.end() && next->kind == Part::digit) {
            commas.group_thousands = true;
        } else {
            ++commas.divide_by_thousand;
        }
    }
    return commas;
}

/// Fills the placeholders from the right. The first takes all the digits that are left.
std::string fill_whole(FormatTokens tokens, const std::string& digits, bool grouped = false) {
    std::size_t places_left = tokens_of_kind(tokens, Part::digit);
    bool first = true;
    std::string text;
    for (const FormatToken& token : tokens) {
        if (token.kind != Part::digit) {
            text += token.text;
            continue;
        }
        for (std::size_t place = first ? std::max(places_left, digits.size()) : places_left; place >= places_left;
             --place) {
            const std::string shown =
                place <= digits.size() ? digits.substr(digits.size() - place, 1) : padding_of(token);
            text += shown;
            if (grouped && place > 1 && place % 3 == 1 && !trimmed(shown).empty()) {
                text += ',';
            }
        }
        first = false;
        --places_left;
    }
    return text;
}

std::string fill_decimals(FormatTokens tokens, const std::string& digits) {
    const std::size_t needed = digits.find_last_not_of('0') + 1;
    std::size_t place = 0;
    std::string text;
    for (const FormatToken& token : tokens) {
        if (token.kind != Part::digit) {
            text += token.text;
            continue;
        }
        text += place < needed ? digits.substr(place, 1) : padding_of(token);
        ++place;
    }
    return text;
}

std::string with_decimals(const Decimal& number, FormatTokens tokens, bool grouped) {
    const std::size_t point = position_of(tokens, Part::point);
    const FormatTokens before = tokens.first(point);
    const FormatTokens after = tokens.subspan(point);
    const auto [whole, decimals] = number.rounded(tokens_of_kind(after, Part::digit));
    const bool has_no_place = tokens_of_kind(before, Part::digit) == 0 && !after.empty();
    return fill_whole(before, whole, grouped) + (has_no_place ? whole : "") + fill_decimals(after, decimals);
}

/// The power is a multiple of the number of placeholders before the point, as in ##0.0E+0.
std::string with_power(const Decimal& number, FormatTokens tokens, bool grouped) {
    const std::size_t mark = position_of(tokens, Part::exponent);
    const FormatTokens mantissa = tokens.first(mark);
    const std::size_t point = position_of(mantissa, Part::point);
    const auto whole_places = static_cast<int>(tokens_of_kind(mantissa.first(point), Part::digit));
    const int step = std::max(whole_places, 1);
    int power = number.magnitude() - (number.magnitude() % step + step) % step;
    if (std::ssize(number.times_ten_to(-power).rounded(tokens_of_kind(mantissa.subspan(point), Part::digit)).first) >
        whole_places) {
        power += step;
    }
    const std::string& code = tokens[mark].text;
    const std::string plus = code.ends_with('+') ? "+" : "";
    std::vector<FormatToken> places(mantissa.begin(), mantissa.end());
    for (FormatToken& token : std::span(places).first(number.is_zero() ? point : 0)) { // zero fills every whole place
        token.text = token.kind == Part::digit ? "0" : token.text;
    }
    return with_decimals(number.times_ten_to(-power), places, grouped) + code.front() + (power < 0 ? "-" : plus) +
           fill_whole(tokens.subspan(mark + 1), std::to_string(std::abs(power)));
}

struct Fraction {
    double above = 0;
    double below = 1;
};

/// The last convergent of the continued fraction that fits, as Excel chooses.
Fraction nearest_fraction(double value, double largest_below) {
    constexpr double negligible = 1e-9;
    Fraction before{1, 0};
    Fraction best{std::floor(value), 1};
    for (double rest = value - best.above; rest > negligible;) {
        const double term = std::floor(1 / rest);
        const Fraction next{term * best.above + before.above, term * best.below + before.below};
        if (next.below > largest_below) {
            break;
        }
        before = std::exchange(best, next);
        rest = 1 / rest - term;
    }
    return best;
}

std::string as_fraction(double size, FormatTokens tokens, bool grouped) {
    const std::size_t slash = position_of(tokens, Part::slash);
    std::size_t first = slash;
    while (first > 0 && tokens[first - 1].kind == Part::digit) {
        --first;
    }
    std::string below_code;
    std::size_t end = slash + 1;
    for (; end < tokens.size() && tokens[end].text.size() == 1 && tokens[end].text.find_first_of("0123456789#?") == 0;
         ++end) {
        below_code += tokens[end].text;
    }
    const bool mixed = tokens_of_kind(tokens.first(first), Part::digit) > 0;
    double whole = mixed ? std::floor(size) : 0;
    constexpr std::size_t most_below_digits = 7;
    below_code.resize(std::min(below_code.size(), most_below_digits));
    const bool fixed = below_code.find_first_of("123456789") == 0;
    Fraction part = nearest_fraction(size - whole, std::pow(10, below_code.size()) - 1);
    if (fixed) {
        part.below = std::stoi(below_code);
        part.above = std::round((size - whole) * part.below);
    }
    if (mixed && part.above == part.below) {
        ++whole;
        part.above = 0;
    }
    const std::string tail = fill_whole(tokens.subspan(end), "");
    if (mixed && part.above == 0) {
        return fill_whole(tokens.first(first), Decimal(whole).plain(0), grouped) + tail;
    }
    return fill_whole(tokens.first(first), Decimal(whole).rounded(0).first, grouped) +
           fill_whole(tokens.subspan(first, slash - first), Decimal(part.above).plain(0)) + "/" +
           Decimal(part.below).plain(0) + tail;
}

} // namespace

std::string format_number(double size, const FormatSection& section) {
    if (section.has(Part::general) || section.has(Part::text)) {
        std::string text;
        for (const FormatToken& token : section.tokens) {
            text += token.kind == Part::general || token.kind == Part::text ? in_general_format(size) : token.text;
        }
        return text;
    }
    const Commas commas = commas_of(section.tokens);
    const FormatTokens tokens = commas.rest;
    const int power = 2 * static_cast<int>(tokens_of_kind(tokens, Part::percent)) - 3 * commas.divide_by_thousand;
    const std::size_t slash = position_of(tokens, Part::slash);
    if (slash > 0 && slash + 1 < tokens.size() && tokens[slash - 1].kind == Part::digit &&
        tokens[slash + 1].text.find_first_of("0123456789#?") == 0) {
        constexpr double largest_fraction = 1e15;
        const double scaled = size * std::pow(10, power);
        return scaled < largest_fraction ? as_fraction(scaled, tokens, commas.group_thousands)
                                         : in_general_format(size);
    }
    const Decimal number = Decimal(size).times_ten_to(power);
    return section.has(Part::exponent) ? with_power(number, tokens, commas.group_thousands)
                                       : with_decimals(number, tokens, commas.group_thousands);
}

} // namespace pb
