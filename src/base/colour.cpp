#include "base/colour.h"

#include "base/quantity.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <fmt/core.h>
#include <pango/pango-color.h>

namespace pb {
namespace {

std::optional<Colour> parse_hex(std::string_view digits) {
    if (digits.size() != 3 && digits.size() != 4 && digits.size() != 6 && digits.size() != 8) {
        return std::nullopt;
    }
    const std::size_t width = digits.size() <= 4 ? 1 : 2;
    std::array<double, 4> channels{0, 0, 0, 1};
    for (std::size_t n = 0; n * width < digits.size(); ++n) {
        const char* from = digits.data() + n * width;
        unsigned value = 0;
        if (std::from_chars(from, from + width, value, 16).ptr != from + width) {
            return std::nullopt;
        }
        channels.at(n) = value / (width == 1 ? 15.0 : 255.0);
    }
    return Colour{channels[0], channels[1], channels[2], channels[3]};
}

/// On a screen, each ink takes its share of the light that the usual process ink would.
std::optional<Colour> parse_inks(std::string_view list) {
    constexpr std::array solids{Colour::hex(0x00aeef), Colour::hex(0xec008c), Colour::hex(0xfff200),
                                Colour::hex(0x231f20)};
    Strings parts = split(replaced(replaced(std::string(list), ",", " "), "%", " "), ' ');
    std::erase(parts, "");
    if (parts.size() != solids.size()) {
        return std::nullopt;
    }
    Colour colour = white;
    for (std::size_t n = 0; n < solids.size(); ++n) {
        const double share = parse_number(parts[n]).value_or(-1) / 100;
        if (share < 0 || share > 1) {
            return std::nullopt;
        }
        const Colour tint = mix(white, solids.at(n), share);
        colour.red *= tint.red;
        colour.green *= tint.green;
        colour.blue *= tint.blue;
        colour.inks.at(n) = static_cast<std::int16_t>(std::lround(share * full_ink));
    }
    return colour;
}

} // namespace

std::optional<Colour> parse_colour(std::string_view text) {
    const std::string name = folded(text);
    if (name.starts_with('#')) {
        return parse_hex(std::string_view(name).substr(1));
    }
    if (constexpr std::string_view opening = "cmyk("; name.starts_with(opening) && name.ends_with(')')) {
        return parse_inks(std::string_view(name).substr(opening.size(), name.size() - opening.size() - 1));
    }
    PangoColor named{};
    if (pango_color_parse(&named, name.c_str()) == FALSE) {
        return std::nullopt;
    }
    return Colour{named.red / 65535.0, named.green / 65535.0, named.blue / 65535.0};
}

std::string to_hex(Colour colour) {
    const auto byte = [](double channel) { return fmt::format("{:02x}", std::lround(channel * 255)); };
    return "#" + byte(colour.red) + byte(colour.green) + byte(colour.blue) +
           (colour.alpha < 1 ? byte(colour.alpha) : "");
}

Colour mix(Colour from, Colour to, double share) {
    return {std::lerp(from.red, to.red, share), std::lerp(from.green, to.green, share),
            std::lerp(from.blue, to.blue, share), from.alpha};
}

double luminance(Colour colour) {
    const auto linear = [&](double channel) {
        channel = std::lerp(1.0, channel, colour.alpha);
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
}

Colour ink_on(Colour ground) { return luminance(ground) < 0.24 ? white : soft_black; }

Colour palette_colour(std::size_t n) {
    constexpr std::array cycle{0x24508fU, 0xb02a22U, 0x2e6b34U, 0x9a5b12U, 0x5d3a86U, 0x14666bU, 0x8f2d5cU, 0x4a4f57U};
    return Colour::hex(cycle.at(n % cycle.size()));
}

double contrast(Colour a, Colour b) {
    const double first = luminance(a) + 0.05;
    const double second = luminance(b) + 0.05;
    return std::max(first / second, second / first);
}

// The projections of Viénot, Brettel and Mollon (1999).
Colour colour_blind(Colour colour, bool lacks_red) {
    const auto light = [](double value) { return std::pow(value, 2.2); };
    const auto shown = [](double value) { return std::pow(std::clamp(value, 0.0, 1.0), 1 / 2.2); };
    const double share = lacks_red ? 0.11238 : 0.29275;
    const double yellow = shown(share * light(colour.red) + (1 - share) * light(colour.green));
    return {yellow, yellow,
            shown(light(colour.blue) + (lacks_red ? 0.00401 : -0.02234) * (light(colour.red) - light(colour.green))),
            colour.alpha};
}

} // namespace pb
