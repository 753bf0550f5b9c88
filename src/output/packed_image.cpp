#include "output/packed_image.h"

#include "output/deflate.h"
#include "output/png_rows.h"
#include "picture/image.h"
#include "picture/raster/decode.h"

namespace pb {
namespace {

PixelSize own_size(const ImageData& image) { return size_within(image, image.size); }

/// Lettering and flat colours, which JPEG would blur and which pack well without it.
bool is_line_art(const Pixels& pixels) {
    std::size_t repeats = 0;
    for (std::size_t n = 1; n < pixels.values.size(); ++n) {
        repeats += pixels.values[n] == pixels.values[n - 1] ? 1U : 0U;
    }
    return repeats > pixels.values.size() / 2;
}

std::string stencil_of(const Pixels& dots) {
    const std::size_t row_bytes = (static_cast<std::size_t>(dots.size.width) + 7) / 8;
    std::string bits(row_bytes * static_cast<std::size_t>(dots.size.height), '\0');
    for (int y = 0; y < dots.size.height; ++y) {
        const std::span<const std::uint32_t> row = dots.row(y);
        char* to = &bits[row_bytes * static_cast<std::size_t>(y)];
        for (std::size_t x = 0; x < row.size(); ++x) {
            to[x / 8] = static_cast<char>(to[x / 8] | (row[x] == opaque_black ? 0 : 0x80 >> (x % 8)));
        }
    }
    constexpr int level = 6;
    return deflated(bits, level);
}

std::optional<PackedImage> as_it_is(const ImageData& image, bool keeps_inks, bool keeps_rgb) {
    std::string file = image.pixels.original();
    PackedImage packed{inspect_raster(file)};
    if (const Channels channels = packed.header.channels;
        (channels == Channels::cmyk && !keeps_inks) || (channels == Channels::rgb && !keeps_rgb)) {
        return std::nullopt;
    }
    packed.orientation = orientation_in(packed.header.exif);
    packed.colours = packed.header.packing == Packing::jpeg ? std::move(file) : png_rows(file);
    return packed;
}

} // namespace

void divide_by_alpha(Pixels& pixels) {
    for (std::uint32_t& pixel : pixels.values) {
        const std::uint32_t alpha = pixel >> 24U;
        if (alpha == 0) {
            pixel = opaque_white - opaque_black; // readers blend it into the edges that they smooth
        } else if (alpha < 255) {
            const auto part = [&](unsigned shift) {
                return std::min((((pixel >> shift) & 255U) * 255 + alpha / 2) / alpha, 255U) << shift;
            };
            pixel = alpha << 24U | part(16) | part(8) | part(0);
        }
    }
}

PixelSize stored_size(const ImageData& image, Size printed, std::optional<int> dpi) {
    constexpr double not_worth_reducing = 1.03;
    constexpr int finest_in_print = 1200;
    if (!dpi && !image.pixels.original && image.size.width * image.size.height > most_pixels_held) {
        dpi = finest_in_print;
    }
    if (!dpi || image.pixels.dots) {
        return own_size(image);
    }
    const Size wanted{printed.width * *dpi / mm_per_inch, printed.height * *dpi / mm_per_inch};
    const bool finer = image.size.width > wanted.width * not_worth_reducing + 1 ||
                       image.size.height > wanted.height * not_worth_reducing + 1;
    return finer ? size_within(image, wanted) : own_size(image);
}

PackedImage pack_image(const ImageData& image, PixelSize size, bool press, const Separator* separator) {
    const bool whole = size == own_size(image);
    if (auto packed = whole && image.pixels.original
                          ? as_it_is(image, press || separator != nullptr, separator == nullptr)
                          : std::nullopt) {
        return std::move(*packed);
    }
    Pixels pixels = pixels_of(image, size);
    PackedImage packed{{size}};
    if (image.pixels.dots) {
        packed.alpha = stencil_of(pixels);
        return packed;
    }
    const bool opaque = image.pixels.opaque ||
                        std::ranges::all_of(pixels.values, [](std::uint32_t pixel) { return pixel >= opaque_black; });
    if (!opaque) {
        packed.alpha = alpha_rows(pixels);
        divide_by_alpha(pixels);
    }
    if (separator != nullptr) {
        separator->separate(pixels);
        packed.header.channels = Channels::cmyk;
        packed.header.packing = Packing::png_rows;
        packed.colours = whole_rows(pixels);
        return packed;
    }
    const bool as_jpeg = !press && opaque && (image.pixels.lossy || (!whole && !is_line_art(pixels)));
    packed.header.packing = as_jpeg ? Packing::jpeg : Packing::png_rows;
    packed.colours = as_jpeg ? jpeg_of(pixels) : colour_rows(pixels);
    return packed;
}

} // namespace pb
