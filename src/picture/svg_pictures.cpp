#include "picture/svg_pictures.h"

#include "picture/cairo_handles.h"
#include "picture/raster/decode.h"
#include "picture/raster/orientation.h"

#include <glib.h>

namespace pb {
namespace {

std::string data_address(std::string_view type, const std::string& file) {
    const Handle<char, g_free> encoded(g_base64_encode(reinterpret_cast<const guchar*>(file.data()), file.size()));
    return "data:image/" + std::string(type) + ";base64," + encoded.get();
}

/// Nothing if it will do as it is, or if it cannot be read, which the survey tells.
std::optional<std::string> plain_address(std::string_view address) {
    const std::string encoded = replaced(std::string(address.substr(address.find(',') + 1)), "&#10;", "");
    gsize length = 0;
    const Handle<guchar, g_free> data(g_base64_decode(encoded.c_str(), &length));
    const std::string_view file(reinterpret_cast<const char*>(data.get()), length);
    try {
        const RasterHeader header = inspect_raster(file);
        const bool plain =
            header.profile.empty() && header.channels != Channels::cmyk && orientation_in(header.exif) == Orientation{};
        if (plain || codec_of(file) == &webp_codec || static_cast<double>(header.size.count()) > most_pixels_held) {
            return std::nullopt;
        }
        const Pixels pixels = decode_raster(file);
        if (codec_of(file) == &jpeg_codec) {
            return data_address("jpeg", jpeg_of(pixels));
        }
        std::string png;
        throw_if_failed(cairo_surface_write_to_png_stream(pixel_surface(pixels).get(), append_to_string, &png));
        return data_address("png", png);
    } catch (const DamagedRaster&) {
        return std::nullopt;
    }
}

} // namespace

std::string with_plain_pictures(std::string_view svg) {
    constexpr std::string_view opening = "data:image/";
    std::string result;
    for (std::size_t at = svg.find(opening); at != std::string_view::npos; at = svg.find(opening)) {
        const std::string_view address = svg.substr(at, svg.find_first_of("\"'<)", at) - at);
        result.append(svg.substr(0, at)).append(plain_address(address).value_or(std::string(address)));
        svg.remove_prefix(at + address.size());
    }
    return result.append(svg);
}

} // namespace pb
