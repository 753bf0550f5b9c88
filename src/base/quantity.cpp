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

std::optional<double> parse_term(std::string_view text, double whole) {
    text = trimmed(text);
    const std::size_t digits = std::min(text.find_first_not_of("0123456789.,+-/"), text.size());
    const std::string unit = folded(text.substr(digits));
    const double factor = unit.empty() || unit == "mm"    ? 1
                          : unit == "cm"                  ? 10
                          : is_one_of(unit, "in inch \"") ? mm_per_inch
                          : unit == "pt"                  ? mm_per_point
                                                          : whole / 100;
    const Strings fraction = split(text.substr(0, digits), '/');
    const auto above = parse_number(fraction.front());
    const auto below = fraction.size() == 2 ? parse_number(fraction.back()) : 1.0;
    const bool known_unit = unit.empty() || is_one_of(unit, "mm cm in inch \" pt %");
    if (!above || !below || *below == 0 || fraction.size() > 2 || !known_unit) {
        return std::nullopt;
    }
    return *above / *below * factor;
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

std::optional<double> parse_length(std::string_view text, double whole) {
    text = trimmed(text);
    double sum = 0;
    for (double sign = 1;;) {
        const std::size_t next = text.find_first_of("+-", 1);
        const auto term = parse_term(text.substr(0, next), whole);
        if (!term) {
            return std::nullopt;
        }
        sum += sign * *term;
        if (next == std::string_view::npos) {
            return std::abs(sum) <= limits::length_mm ? std::optional(sum) : std::nullopt;
        }
        sign = text[next] == '-' ? -1 : 1;
        text = trimmed(text.substr(next + 1));
    }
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
