#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <vector>

namespace pb {

struct PixelSize {
    int width = 0;
    int height = 0;

    [[nodiscard]] std::size_t count() const {
        return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    }
    auto operator<=>(const PixelSize&) const = default;
};

/// In sRGB, as Cairo keeps them: 0xAARRGGBB, with the colour multiplied by the alpha.
struct Pixels {
    PixelSize size;
    std::vector<std::uint32_t> values;

    Pixels() = default;
    Pixels(PixelSize of, std::uint32_t all) : size(of), values(of.count(), all) {}

    [[nodiscard]] std::span<std::uint32_t> row(int y) {
        return {values.data() + std::ptrdiff_t{y} * size.width, static_cast<std::size_t>(size.width)};
    }
    [[nodiscard]] std::span<const std::uint32_t> row(int y) const {
        return {values.data() + std::ptrdiff_t{y} * size.width, static_cast<std::size_t>(size.width)};
    }
    [[nodiscard]] std::uint32_t at(int x, int y) const { return row(y)[static_cast<std::size_t>(x)]; }
};

inline constexpr std::uint32_t opaque_black = 0xFF000000U;
inline constexpr std::uint32_t opaque_white = 0xFFFFFFFFU;

} // namespace pb
