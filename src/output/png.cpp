#include "base/failure.h"
#include "base/limits.h"
#include "base/parallel.h"
#include "base/quantity.h"
#include "output/painter.h"
#include "output/png_rows.h"

#include <libdeflate.h>

namespace pb {
namespace {

std::string big_endian(std::uint32_t value) {
    return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
            static_cast<char>(value)};
}

std::string encode_png(const Pixels& pixels, int dpi, int packing) {
    const std::string per_metre = big_endian(static_cast<std::uint32_t>(std::lround(dpi * 1000 / mm_per_inch)));
    const std::string resolution = "pHYs" + per_metre + per_metre + '\1';
    std::string file = "\x89PNG\r\n\x1A\n";
    for (const std::string& chunk :
         {"IHDR" + big_endian(static_cast<std::uint32_t>(pixels.size.width)) +
              big_endian(static_cast<std::uint32_t>(pixels.size.height)) + std::string{8, 2, 0, 0, 0},
          resolution, "IDAT" + colour_rows(pixels, packing), std::string("IEND")}) {
        file.append(big_endian(static_cast<std::uint32_t>(chunk.size() - 4)))
            .append(chunk)
            .append(big_endian(libdeflate_crc32(0, chunk.data(), chunk.size())));
    }
    return file;
}

Pixels blank_pixels(const Page& page, int dpi) {
    const double scale = dpi / mm_per_inch;
    const Size size{std::max(1.0, std::round(page.size.width * scale)),
                    std::max(1.0, std::round(page.size.height * scale))};
    if (size.width * size.height > limits::pixels || std::max(size.width, size.height) > longest_bitmap_side) {
        throw Failure({Severity::error,
                       "limit",
                       {},
                       say("a page of {0} at {1} dpi passes the limit of 200 megapixels, or of 32,767 pixels a side",
                           describe(page.size), dpi),
                       say("lower --dpi")});
    }
    return {{static_cast<int>(size.width), static_cast<int>(size.height)}, opaque_white};
}

} // namespace

std::string png_of(const Page& page, int dpi) {
    const Pixels pixels = blank_pixels(page, dpi);
    Painter(Format::png).paint_page(pixel_surface(pixels).get(), page, dpi / mm_per_inch);
    return encode_png(pixels, dpi, usual_packing);
}

std::string hurried_png_of(const Page& page, int dpi) {
    constexpr std::size_t most_bands = 4; // each traces every path
    Pixels pixels = blank_pixels(page, dpi);
    const auto height = static_cast<std::size_t>(pixels.size.height);
    const std::size_t bands = std::min({core_count(), most_bands, height});
    run_in_order(bands, [&](std::size_t n) -> Sequel {
        const std::size_t top = height * n / bands;
        Pixels band({pixels.size.width, static_cast<int>(height * (n + 1) / bands - top)}, opaque_white);
        const Surface surface = pixel_surface(band);
        cairo_surface_set_device_offset(surface.get(), 0, -static_cast<double>(top));
        Painter(Format::png).paint_page(surface.get(), page, dpi / mm_per_inch);
        std::ranges::copy(band.values, &pixels.values[top * static_cast<std::size_t>(pixels.size.width)]);
        return [] {};
    });
    return encode_png(pixels, dpi, no_packing);
}

} // namespace pb
