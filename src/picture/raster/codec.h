// The formats of pictures that are made of pixels.
#pragma once

#include "picture/pixels.h"

#include <bit>
#include <functional>
#include <stdexcept>
#include <string>

namespace pb {

static_assert(std::endian::native == std::endian::little, "the libraries are asked for a pixel's bytes as B, G, R, A");

/// The limit for a picture that cannot be read a row at a time.
inline constexpr double most_pixels_held = 64e6;

/// Thrown for a file that does not hold what its format promises.
struct DamagedRaster : std::runtime_error {
    DamagedRaster() : std::runtime_error("a picture is damaged or cut short") {}
};

enum class Channels : std::uint8_t { grey = 1, rgb = 3, cmyk = 4 };
/// How a file's own bytes are packed, if a PDF can hold them as they are.
enum class Packing : std::uint8_t { other, jpeg, png_rows };

struct RasterHeader {
    PixelSize size; ///< as stored, which may be on its side
    Channels channels = Channels::rgb;
    bool has_alpha = false;
    bool inverted_inks = false; ///< of CMYK: 0 is full ink, as Adobe writes it
    Packing packing = Packing::other;
    bool held_whole = false;  ///< its decoder gives no row until it has them all
    std::string exif = {};    ///< from its TIFF header on
    std::string profile = {}; ///< ICC
};

/// Takes the decoded rows from the top, and may write over them. A pixel's bytes are B, G, R and an alpha that they are
/// not multiplied by; or else C, M, Y and K.
using RowTaker = std::function<void(PixelSize whole, std::span<std::uint32_t> row)>;

struct Codec {
    bool (*recognises)(std::string_view file);
    /// Also makes sure that the file's end is there, without decoding it.
    RasterHeader (*inspect)(std::string_view file);
    /// At any size from `least` up to the stored one.
    void (*decode)(std::string_view file, PixelSize least, const RowTaker& take);
};

extern const Codec jpeg_codec;
extern const Codec png_codec;
extern const Codec webp_codec;

/// Null for a file of none of these formats.
const Codec* codec_of(std::string_view file);

/// The zlib stream of a PNG's filtered rows.
std::string png_rows(std::string_view file);
/// At a quality that print does not tell from the original. Alpha is ignored.
std::string jpeg_of(const Pixels& pixels, int dpi = 0);

} // namespace pb
