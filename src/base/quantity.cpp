#include "base/quantity.h"

#include "base/limits.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <fmt/core.h>
#include <span>

namespace pb {
namespace {

struct NamedSize {
    std::string_view name;
    Size size;
};

constexpr std::array<NamedSize, 10> papers{{{"a0", {841, 1189}},
                                            {"a1", {594, 841}},
                                            {"a2", {420, 594}},
                                            {"a3", {297, 420}},
                                            {"a4", {210, 297}},
                                            {"a5", {148, 210}},
                                            {"a6", {105, 148}},
                                            {"letter", {215.9, 279.4}},
                                            {"legal", {215.9, 355.6}},
                                            {"tabloid", {279.4, 431.8}}}};

constexpr std::array<NamedSize, 8> piece_sizes{{{"poker", {63, 88}},
                                                {"us-poker", {63.5, 88.9}},
                                                {"bridge", {57, 89}},
                                                {"tarot", {70, 120}},
                                                {"mini", {44.5, 63.5}},
                                                {"mini-euro", {44, 68}},
                                                {"euro", {59, 92}},
                                                {"square", {70, 70}}}};

std::optional<Size> named_or_measured(std::span<const NamedSize> sizes, std::string_view text, double pixel = 0) {
    const auto found = std::ranges::find(sizes, replaced(folded(text), " ", "-"), &NamedSize::name);
    return found != sizes.end() ? found->size : parse_dimensions(text, pixel);
}

Strings names_of(std::span<const NamedSize> sizes) {
    Strings names;
    for (const NamedSize& entry : sizes) {
        names.emplace_back(entry.name);
    }
    return names;
}

struct Unit {
    std::string_view name;
    Length one;
};

constexpr std::array<Unit, 8> units{{{"", {1}},
                                     {"mm", {1}},
                                     {"cm", {10}},
                                     {"in", {mm_per_inch}},
                                     {"inch", {mm_per_inch}},
                                     {"\"", {mm_per_inch}},
                                     {"pt", {mm_per_point}},
                                     {"%", {0, 1}}}};

std::optional<Length> unit_named(const std::string& name, double pixel) {
    if (name == "px" && pixel > 0) {
        return Length{pixel};
    }
    const auto unit = std::ranges::find(units, name, &Unit::name);
    return unit != units.end() ? std::optional(unit->one) : std::nullopt;
}

std::optional<Length> parse_term(std::string_view text, double pixel) {
    text = trimmed(text);
    const std::size_t digits = std::min(text.find_first_not_of("0123456789.,+-/"), text.size());
    const auto unit = unit_named(folded(text.substr(digits)), pixel);
    const Strings fraction = split(text.substr(0, digits), '/');
    const auto above = parse_number(fraction.front());
    const auto below = fraction.size() == 2 ? parse_number(fraction.back()) : 1.0;
    if (!above || !below || *below == 0 || fraction.size() > 2 || !unit) {
        return std::nullopt;
    }
    return Length{*above / *below * unit->mm, *above / *below * unit->percent};
}

} // namespace

std::optional<double> parse_number(std::string_view text) {
    std::string digits = replaced(std::string(trimmed(text)), "−", "-");
    std::ranges::replace(digits, ',', '.');
    const char* end = digits.data() + digits.size();
    double value = 0;
    const auto result = std::from_chars(digits.data() + (digits.starts_with('+') ? 1 : 0), end, value);
    return result.ec == std::errc() && result.ptr == end && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<int> as_count(std::optional<double> number) {
    constexpr double largest = 1e9;
    if (!number || *number < 0 || *number > largest || *number != std::floor(*number)) {
        return std::nullopt;
    }
    return static_cast<int>(*number);
}

std::optional<Length> parse_relative_length(std::string_view text, double pixel) {
    text = trimmed(text);
    Length sum;
    for (double sign = 1;;) {
        const std::size_t next = text.find_first_of("+-", 1);
        const auto term = parse_term(text.substr(0, next), pixel);
        if (!term) {
            return std::nullopt;
        }
        sum = {sum.mm + sign * term->mm, sum.percent + sign * term->percent};
        if (next == std::string_view::npos) {
            const bool sane = std::abs(sum.mm) <= limits::length_mm && std::abs(sum.percent) <= limits::length_mm;
            return sane ? std::optional(sum) : std::nullopt;
        }
        sign = text[next] == '-' ? -1 : 1;
        text = trimmed(text.substr(next + 1));
    }
}

std::optional<double> parse_length(std::string_view text, double whole, double pixel) {
    const auto length = parse_relative_length(text, pixel);
    if (!length || std::abs(length->of(whole)) > limits::length_mm) {
        return std::nullopt;
    }
    return length->of(whole);
}

std::optional<Size> parse_dimensions(std::string_view text, double pixel) {
    Strings sides = split(replaced(replaced(folded(text), "×", "x"), "px", "PX"), 'x');
    if (sides.size() != 2) {
        return std::nullopt;
    }
    if (parse_number(sides[0])) { // in "2.5x3.5in" the one unit serves both
        sides[0] += sides[1].substr(std::min(sides[1].find_first_not_of("0123456789.,/ "), sides[1].size()));
    }
    const auto width = parse_length(sides[0], 0, pixel);
    const auto height = parse_length(sides[1], 0, pixel);
    return width && height && *width > 0 && *height > 0 ? std::optional(Size{*width, *height}) : std::nullopt;
}

std::optional<Size> parse_paper(std::string_view text) { return named_or_measured(papers, text); }
std::optional<Size> parse_piece_size(std::string_view text, double pixel) {
    return named_or_measured(piece_sizes, text, pixel);
}
Strings paper_names() { return names_of(papers); }
Strings piece_size_names() { return names_of(piece_sizes); }

std::string short_number(double value) { return fmt::format("{}", std::round(value * 100) / 100 + 0.0); }

std::string full_number(double value) {
    constexpr int shown_digits = 10;
    constexpr int most_decimals = 15;
    const int whole_digits = value == 0 ? 1 : static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1;
    const int decimals = value == std::floor(value) ? 0 : std::clamp(shown_digits - whole_digits, 0, most_decimals);
    std::string text = fmt::format("{:.{}f}", value, decimals);
    if (decimals > 0) {
        text.erase(text.find_last_not_of('0') + 1);
        text.resize(text.size() - (text.ends_with('.') ? 1 : 0));
    }
    return text == "-0" ? "0" : text;
}

std::string describe(Size size) { return short_number(size.width) + " × " + short_number(size.height) + " mm"; }

} // namespace pb
