#include "picture/dither.h"

#include "picture/image.h"
#include "picture/raster/reducer.h"

#include <array>
#include <utility>

namespace pb {
namespace {

/// Floyd and Steinberg's diffusion, on tones lightened because dots spread on paper.
Pixels as_dots(Pixels pixels) {
    constexpr double lightening = 0.6;
    std::array<double, 256> tones{};
    for (std::size_t grey = 0; grey < tones.size(); ++grey) {
        tones[grey] = std::pow(static_cast<double>(grey) / 255, lightening);
    }
    const std::size_t with_margins = static_cast<std::size_t>(pixels.size.width) + 2;
    std::vector<double> below(with_margins);
    for (int y = 0; y < pixels.size.height; ++y) {
        std::vector<double> carried = std::exchange(below, std::vector<double>(with_margins));
        std::size_t x = 1;
        for (std::uint32_t& pixel : pixels.row(y)) {
            const std::uint32_t grey =
                (30 * (pixel >> 16U & 255U) + 59 * (pixel >> 8U & 255U) + 11 * (pixel & 255U)) / 100;
            const std::uint32_t paper = 255 - (pixel >> 24U);
            const double tone = tones[std::min(grey + paper, 255U)] + carried[x];
            const double error = (tone - (tone < 0.5 ? 0 : 1)) / 16;
            pixel = tone < 0.5 ? opaque_black : 0;
            carried[x + 1] += error * 7;
            below[x - 1] += error * 3;
            below[x] += error * 5;
            below[x + 1] += error;
            ++x;
        }
    }
    return pixels;
}

/// Blackens the edge of what is not clear. A pale icon has too few dots to show its shape.
Pixels with_outline(const Pixels& pixels) {
    const auto covered = [&](int x, int y) {
        return x >= 0 && y >= 0 && x < pixels.size.width && y < pixels.size.height && pixels.at(x, y) >> 24U >= 128;
    };
    Pixels outlined = pixels;
    if (std::ranges::all_of(pixels.values, [](std::uint32_t pixel) { return pixel >> 24U >= 128; })) {
        return outlined;
    }
    for (int y = 0; y < pixels.size.height; ++y) {
        for (int x = 0; x < pixels.size.width; ++x) {
            if (covered(x, y) && !(covered(x - 1, y) && covered(x + 1, y) && covered(x, y - 1) && covered(x, y + 1))) {
                outlined.row(y)[static_cast<std::size_t>(x)] = opaque_black;
            }
        }
    }
    return outlined;
}

} // namespace

SharedImage dithered(const SharedImage& image, double width) {
    constexpr double dots_per_mm = 8;
    constexpr double most_dots = 6000;
    constexpr double rounding_error = 1e-6; // which would store one picture twice
    const double scale =
        std::min(width * dots_per_mm / image->size.width, most_dots / std::max(image->size.width, image->size.height));
    const auto whole = [&](double own) {
        return std::max(1, static_cast<int>(std::ceil(own * scale - rounding_error)));
    };
    const PixelSize size{whole(image->size.width), whole(image->size.height)};
    auto dots = std::make_shared<ImageData>();
    dots->size = {1.0 * size.width, 1.0 * size.height};
    dots->identity = image->identity + "\ndots " + std::to_string(size.width) + " " + std::to_string(size.height);
    dots->cache = image->cache;
    dots->pixels.dots = true;
    constexpr double widest_icon = 25; // mm
    dots->pixels.decode = [image, size](PixelSize wanted) {
        Pixels tones = pixels_of(*image, size);
        return reduced(as_dots(size.width <= widest_icon * dots_per_mm ? with_outline(tones) : std::move(tones)),
                       wanted);
    };
    return dots;
}

} // namespace pb
