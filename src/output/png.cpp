#include "base/failure.h"
#include "base/limits.h"
#include "base/quantity.h"
#include "output/deflate.h"
#include "output/painter.h"

#include <libdeflate.h>

namespace pb {
namespace {

std::string big_endian(std::uint32_t value) {
    return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
            static_cast<char>(value)};
}

/// Each row as its difference from the one above, packed by libdeflate: several times as fast as the PNG libraries,
/// which all use zlib.
std::string encode_png(const std::vector<std::uint32_t>& pixels, std::size_t width, int dpi) {
    const std::size_t height = pixels.size() / width;
    std::string rows(height * (1 + 3 * width), '\0');
    const std::vector<std::uint32_t> nothing(width);
    for (std::size_t y = 0; y < height; ++y) {
        const std::uint32_t* line = &pixels[y * width];
        const std::uint32_t* above = y > 0 ? line - width : nothing.data();
        char* to = &rows[y * (1 + 3 * width)];
        *to++ = 2;
        for (std::size_t x = 0; x < width; ++x) {
            for (unsigned n = 0; line[x] != above[x] && n < 3; ++n) {
                to[3 * x + n] = static_cast<char>((line[x] >> (16 - 8 * n)) - (above[x] >> (16 - 8 * n)));
            }
        }
    }
    const std::string per_metre = big_endian(static_cast<std::uint32_t>(std::lround(dpi * 1000 / mm_per_inch)));
    const std::string resolution = "pHYs" + per_metre + per_metre + '\1';
    std::string file = "\x89PNG\r\n\x1A\n";
    for (const std::string& chunk : {"IHDR" + big_endian(static_cast<std::uint32_t>(width)) +
                                         big_endian(static_cast<std::uint32_t>(height)) + std::string{8, 2, 0, 0, 0},
                                     resolution, "IDAT" + deflated(rows, 3), std::string("IEND")}) {
        file.append(big_endian(static_cast<std::uint32_t>(chunk.size() - 4)))
            .append(chunk)
            .append(big_endian(libdeflate_crc32(0, chunk.data(), chunk.size())));
    }
    return file;
}

} // namespace

std::string png_of(const Page& page, int dpi) {
    const double scale = dpi / mm_per_inch;
    ImageData image;
    image.size = {std::max(1.0, std::round(page.size.width * scale)),
                  std::max(1.0, std::round(page.size.height * scale))};
    if (image.size.width * image.size.height > limits::pixels ||
        std::max(image.size.width, image.size.height) > longest_bitmap_side) {
        throw Failure({Severity::error,
                       "limit",
                       {},
                       say("a page of {0} at {1} dpi passes the limit of 200 megapixels, or of 32,767 pixels a side",
                           describe(page.size), dpi),
                       say("lower --dpi")});
    }
    image.pixels.assign(static_cast<std::size_t>(image.size.width * image.size.height), 0xFFFFFFFFU);
    Painter(Format::png).paint_page(pixel_surface(image).get(), page, scale);
    return encode_png(image.pixels, static_cast<std::size_t>(image.size.width), dpi);
}

} // namespace pb
