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

std::optional<Size> named_or_measured(std::span<const NamedSize> sizes, std::string_view text) {
    const auto found = std::ranges::find(sizes, replaced(folded(text), " ", "-"), &NamedSize::name);
    return found != sizes.end() ? found->size : parse_dimensions(text);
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

std::optional<Length> parse_term(std::string_view text) {
    text = trimmed(text);
    const std::size_t digits = std::min(text.find_first_not_of("0123456789.,+-/"), text.size());
    const auto* unit = std::ranges::find(units, folded(text.substr(digits)), &Unit::name);
    const Strings fraction = split(text.substr(0, digits), '/');
    const auto above = parse_number(fraction.front());
    const auto below = fraction.size() == 2 ? parse_number(fraction.back()) : 1.0;
    if (!above || !below || *below == 0 || fraction.size() > 2 || unit == units.end()) {
        return std::nullopt;
    }
    return Length{*above / *below * unit->one.mm, *above / *below * unit->one.percent};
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

std::optional<Length> parse_relative_length(std::string_view text) {
    text = trimmed(text);
    Length sum;
    for (double sign = 1;;) {
        const std::size_t next = text.find_first_of("+-", 1);
        const auto term = parse_term(text.substr(0, next));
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

std::optional<double> parse_length(std::string_view text, double whole) {
    const auto length = parse_relative_length(text);
    if (!length || std::abs(length->of(whole)) > limits::length_mm) {
        return std::nullopt;
    }
    return length->of(whole);
}

std::optional<Size> parse_dimensions(std::string_view text) {
    Strings sides = split(replaced(folded(text), "×", "x"), 'x');
    if (sides.size() != 2) {
        return std::nullopt;
    }
    if (parse_number(sides[0])) { // in "2.5x3.5in" the one unit serves both
        sides[0] += sides[1].substr(std::min(sides[1].find_first_not_of("0123456789.,/ "), sides[1].size()));
    }
    const auto width = parse_length(sides[0]);
    const auto height = parse_length(sides[1]);
    return width && height && *width > 0 && *height > 0 ? std::optional(Size{*width, *height}) : std::nullopt;
}

std::optional<Size> parse_paper(std::string_view text) { return named_or_measured(papers, text); }
std::optional<Size> parse_piece_size(std::string_view text) { return named_or_measured(piece_sizes, text); }
Strings paper_names() { return names_of(papers); }
Strings piece_size_names() { return names_of(piece_sizes); }

std::string short_number(double value) { return fmt::format("{}", std::round(value * 100) / 100 + 0.0); }

std::string describe(Size size) { return short_number(size.width) + " × " + short_number(size.height) + " mm"; }

} // namespace pb
