#include "output/png.h"

#include "base/failure.h"
#include "base/limits.h"
#include "base/quantity.h"
#include "output/writers.h"
#include "picture/painter.h"

#include <libdeflate.h>

namespace pb {
namespace {

std::string big_endian(std::uint32_t value) {
    return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
            static_cast<char>(value)};
}

} // namespace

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

PixelSize pixel_size_of(const Page& page, int dpi) {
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
    return {static_cast<int>(size.width), static_cast<int>(size.height)};
}

std::string png_of(const Page& page, int dpi) {
    const Pixels pixels(pixel_size_of(page, dpi), opaque_white);
    Painter(Medium::bitmap).paint_page(pixel_surface(pixels).get(), page, dpi / mm_per_inch);
    return encode_png(pixels, dpi, usual_packing);
}

} // namespace pb
