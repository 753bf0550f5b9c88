#include "output/png.h"

#include "base/failure.h"
#include "base/limits.h"
#include "base/quantity.h"
#include "output/big_endian.h"
#include "output/packed_image.h"
#include "output/writers.h"
#include "picture/painter.h"

#include <libdeflate.h>

namespace pb {
namespace {

enum class PngColours : char { rgb = 2, rgba = 6 };

std::string png_file(PixelSize size, int dpi, PngColours colours, const std::string& rows) {
    const std::string per_metre = big_endian(static_cast<std::uint32_t>(std::lround(dpi * 1000 / mm_per_inch)));
    const std::string resolution = "pHYs" + per_metre + per_metre + '\1';
    std::string file = "\x89PNG\r\n\x1A\n";
    for (const std::string& chunk :
         {"IHDR" + big_endian(static_cast<std::uint32_t>(size.width)) +
              big_endian(static_cast<std::uint32_t>(size.height)) + std::string{8, static_cast<char>(colours), 0, 0, 0},
          resolution, "IDAT" + rows, std::string("IEND")}) {
        file.append(big_endian(static_cast<std::uint32_t>(chunk.size() - 4)))
            .append(chunk)
            .append(big_endian(libdeflate_crc32(0, chunk.data(), chunk.size())));
    }
    return file;
}

Pixels painted_on(std::uint32_t ground, const Page& page, int dpi) {
    Pixels pixels(pixel_size_of(page, dpi), ground);
    Painter(Medium::bitmap).paint_page(pixel_surface(pixels).get(), page, dpi / mm_per_inch);
    return pixels;
}

std::string png_with_alpha(const Page& page, int dpi, int packing) {
    Pixels pixels = painted_on(0, page, dpi);
    divide_by_alpha(pixels);
    for (std::uint32_t& pixel : pixels.values) {
        pixel = std::rotl(pixel, 8); // PNG has the alpha last
    }
    return png_file(pixels.size, dpi, PngColours::rgba, whole_rows(pixels, packing));
}

} // namespace

std::string encode_png(const Pixels& pixels, int dpi, int packing) {
    return png_file(pixels.size, dpi, PngColours::rgb, colour_rows(pixels, packing));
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
    return encode_png(painted_on(opaque_white, page, dpi), dpi, usual_packing);
}

std::string transparent_png_of(const Page& page, int dpi) { return png_with_alpha(page, dpi, usual_packing); }

std::string quick_png_of(const Page& page, int dpi) { return png_with_alpha(page, dpi, quick_packing); }

std::string jpeg_of(const Page& page, int dpi) { return jpeg_of(painted_on(opaque_white, page, dpi), dpi); }

} // namespace pb
