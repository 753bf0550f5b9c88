#include "picture/raster/plain_png.h"

#include <cstring>
#include <libdeflate.h>
#include <png.h>

namespace pb {
namespace {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";

/// Calls `visit(type, data)` for each chunk, up to the last, which must be there.
template <class Visit> void for_each_chunk(std::string_view file, const Visit& visit) {
    constexpr std::size_t word = 4; // a chunk is its length, its type, its data and a checksum
    const auto number_at = [&](std::size_t at) {
        return png_get_uint_32(reinterpret_cast<png_const_bytep>(&file[at]));
    };
    file.remove_prefix(png_signature.size());
    while (file.size() >= 3 * word && number_at(0) <= file.size() - 3 * word) {
        const std::size_t length = number_at(0);
        const std::string_view type = file.substr(word, word);
        if (type == "IEND") {
            return;
        }
        if (type == "IDAT" && libdeflate_crc32(0, type.data(), word + length) != number_at(2 * word + length)) {
            break;
        }
        visit(type, file.substr(2 * word, length));
        file.remove_prefix(3 * word + length);
    }
    throw DamagedRaster();
}

class PngReader {
public:
    explicit PngReader(std::string_view file)
        : rest_(file), png_(png_create_read_struct(
                           PNG_LIBPNG_VER_STRING, nullptr, [](png_structp, png_const_charp) { throw DamagedRaster(); },
                           [](png_structp, png_const_charp) {})),
          info_(png_create_info_struct(png_)) {}
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    RasterHeader read_header() {
        if (info_ == nullptr) {
            throw std::bad_alloc();
        }
        png_set_read_fn(png_, &rest_, read);
        png_set_crc_action(png_, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE); // for_each_chunk checks them faster
        png_read_info(png_, info_);
        const unsigned type = png_get_color_type(png_, info_);
        RasterHeader header{
            {static_cast<int>(png_get_image_width(png_, info_)), static_cast<int>(png_get_image_height(png_, info_))},
            (type & PNG_COLOR_MASK_COLOR) != 0 ? Channels::rgb : Channels::grey,
            (type & PNG_COLOR_MASK_ALPHA) != 0 || png_get_valid(png_, info_, PNG_INFO_tRNS) != 0};
        header.held_whole = png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE;
        if (!header.has_alpha && type != PNG_COLOR_TYPE_PALETTE && png_get_bit_depth(png_, info_) == 8 &&
            !header.held_whole) {
            header.packing = Packing::png_rows;
        }
        png_charp name = nullptr;
        png_bytep profile = nullptr;
        png_uint_32 length = 0;
        int compression = 0;
        if (png_get_iCCP(png_, info_, &name, &compression, &profile, &length) != 0) {
            header.profile.assign(reinterpret_cast<const char*>(profile), length);
        }
        return header;
    }

    [[nodiscard]] bool is_plain() const {
        const unsigned type = png_get_color_type(png_, info_);
        return (type == PNG_COLOR_TYPE_RGB || type == PNG_COLOR_TYPE_RGBA) && png_get_bit_depth(png_, info_) == 8 &&
               png_get_interlace_type(png_, info_) == PNG_INTERLACE_NONE &&
               png_get_valid(png_, info_, PNG_INFO_tRNS) == 0;
    }

    void read_rows(PixelSize size, const RowTaker& take) {
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_bgr(png_);
        png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        Pixels held({size.width, passes > 1 ? size.height : 1}, 0); // an interlaced row is whole only in the last pass
        for (int pass = 1; pass <= passes; ++pass) {
            for (int y = 0; y < size.height; ++y) {
                const std::span<std::uint32_t> row = held.row(y % held.size.height);
                png_read_row(png_, reinterpret_cast<png_bytep>(row.data()), nullptr);
                if (pass == passes) {
                    take(size, row);
                }
            }
        }
    }

private:
    static void read(png_structp png, png_bytep to, std::size_t count) {
        std::string_view& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
        if (count > rest.size()) {
            throw DamagedRaster();
        }
        std::memcpy(to, rest.data(), count);
        rest.remove_prefix(count);
    }

    std::string_view rest_;
    png_structp png_;
    png_infop info_;
};

RasterHeader inspect_png(std::string_view file) {
    RasterHeader header = PngReader(file).read_header();
    for_each_chunk(file, [&](std::string_view type, std::string_view data) {
        if (type == "eXIf") { // libpng would find one that follows the pixels only by decoding them
            header.exif = data;
        }
    });
    return header;
}

void decode_png(std::string_view file, PixelSize /*least*/, const RowTaker& take) {
    PngReader reader(file);
    const RasterHeader header = reader.read_header();
    if (!reader.is_plain() || !decode_plain_png(file, header.size, header.has_alpha, take)) {
        reader.read_rows(header.size, take);
    }
}

} // namespace

const Codec png_codec{[](std::string_view file) { return file.starts_with(png_signature); }, inspect_png, decode_png};

std::string png_rows(std::string_view file) {
    std::string rows;
    rows.reserve(file.size());
    for_each_chunk(file, [&](std::string_view type, std::string_view data) {
        if (type == "IDAT") {
            rows += data;
        }
    });
    return rows;
}

} // namespace pb
