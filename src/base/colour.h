#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pb {

/// Cyan, magenta, yellow and black, in thousandths.
using Inks = std::array<std::int16_t, 4>;
inline constexpr std::int16_t full_ink = 1000;
inline constexpr Inks no_inks{-1, -1, -1, -1};
inline constexpr Inks spot_ink{-2, -2, -2, -2};

struct Colour {
    double red = 0;
    double green = 0;
    double blue = 0;
    double alpha = 1;
    Inks inks = no_inks; ///< what a press is to print, if the colour was given so

    static constexpr Colour hex(unsigned rgb) {
        return {((rgb >> 16U) & 255U) / 255.0, ((rgb >> 8U) & 255U) / 255.0, (rgb & 255U) / 255.0};
    }
    [[nodiscard]] constexpr Colour faded(double opacity) const { return {red, green, blue, alpha * opacity, inks}; }
    [[nodiscard]] constexpr bool has_inks() const { return inks[0] >= 0; }
    bool operator==(const Colour&) const = default;
};

inline constexpr Colour black{0, 0, 0};
inline constexpr Colour white{1, 1, 1};
inline constexpr Colour soft_black = Colour::hex(0x22201c);
/// A PDF has it on a plate of its own, from which a shop makes its die. It is drawn last, and overprints.
inline constexpr Colour die_line{0.93, 0, 0.55, 1, spot_ink};

/// All four together, in per cent.
inline double coverage_of(const Inks& inks) { return (inks[0] + inks[1] + inks[2] + inks[3]) * 100.0 / full_ink; }

/// "#rgb", "#rrggbb", either with an alpha, a CSS name, or "cmyk(0, 100, 80, 5)".
std::optional<Colour> parse_colour(std::string_view text);
std::string to_hex(Colour colour);
Colour mix(Colour from, Colour to, double share);
/// Relative luminance on white paper, from 0 to 1, as WCAG defines it.
double luminance(Colour colour);
/// WCAG's ratio, from 1 to 21.
double contrast(Colour a, Colour b);
/// As one sees it who lacks the red cones, or the green.
Colour colour_blind(Colour colour, bool lacks_red);
/// White or near-black: whichever reads better on `ground`.
Colour ink_on(Colour ground);
inline Colour pale(Colour colour) { return mix(colour, white, 0.86); }
inline Colour dark(Colour colour) { return mix(colour, black, 0.35); }
/// The n-th of a cycle of strong colours that white text reads on.
Colour palette_colour(std::size_t n);

} // namespace pb
