#include "output/writers.h"

#include "base/limits.h"
#include "base/quantity.h"
#include "output/deflate.h"
#include "output/painter.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <cstring>
#include <fstream>
#include <libdeflate.h>

namespace pb {
namespace {

void check(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS) {
        throw std::runtime_error(cairo_status_to_string(status));
    }
}

void paint_page(cairo_surface_t* surface, Painter& painter, const Page& page, double units_per_mm) {
    const Canvas canvas(cairo_create(surface));
    cairo_scale(canvas.get(), units_per_mm, units_per_mm);
    painter.paint(canvas.get(), page.picture);
    check(cairo_status(canvas.get()));
}

/// Cairo numbers surfaces across the whole process, so the same page would differ from run to run.
std::string renumbered(const std::string& svg) {
    std::map<std::string, std::size_t> numbers;
    std::string result;
    std::size_t copied = 0;
    for (std::size_t at = svg.find_first_of("\"#"); at != std::string::npos; at = svg.find_first_of("\"#", at + 1)) {
        for (const std::string_view kind : {"surface", "image"}) {
            const std::size_t digits = at + 1 + kind.size();
            if (svg.compare(at + 1, kind.size(), kind) == 0 && svg[digits] >= '0' && svg[digits] <= '9') {
                result.append(svg, copied, digits - copied);
                copied = svg.find_first_not_of("0123456789", digits);
                result += std::to_string(
                    numbers.try_emplace(svg.substr(at + 1, copied - at - 1), numbers.size() + 1).first->second);
            }
        }
    }
    return result.append(svg, copied);
}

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

void close_or_throw(std::ofstream& stream) {
    stream.close();
    if (!stream) {
        throw std::runtime_error(std::generic_category().message(errno));
    }
}

std::string vector_file_of(const Page& page, Format format) {
    const auto create =
        format == Format::pdf ? cairo_pdf_surface_create_for_stream : cairo_svg_surface_create_for_stream;
    const auto lock = lock_cairo_fonts();
    std::string bytes;
    Painter painter(format);
    const Surface surface(
        create(append_to_string, &bytes, page.size.width / mm_per_point, page.size.height / mm_per_point));
    paint_page(surface.get(), painter, page, 1 / mm_per_point);
    cairo_surface_finish(surface.get());
    check(cairo_surface_status(surface.get()));
    return bytes;
}

} // namespace

std::string cairo_pdf_of(const Page& page) { return vector_file_of(page, Format::pdf); }

std::string svg_of(const Page& page) { return renumbered(vector_file_of(page, Format::svg)); }

std::string png_of(const Page& page, int dpi) {
    const double scale = dpi / mm_per_inch;
    ImageData image;
    image.size = {std::max(1.0, std::round(page.size.width * scale)),
                  std::max(1.0, std::round(page.size.height * scale))};
    if (image.size.width * image.size.height > limits::pixels) {
        throw std::runtime_error("a page of " + describe(page.size) + " at " + std::to_string(dpi) +
                                 " dpi passes the limit of 200 megapixels");
    }
    image.pixels.assign(static_cast<std::size_t>(image.size.width * image.size.height), 0xFFFFFFFFU);
    Painter painter(Format::png);
    paint_page(pixel_surface(image).get(), painter, page, scale);
    return encode_png(image.pixels, static_cast<std::size_t>(image.size.width), dpi);
}

void write_file(const std::filesystem::path& file, std::string_view bytes) {
    std::ofstream stream(file, std::ios::binary);
    stream << bytes;
    close_or_throw(stream);
}

} // namespace pb
