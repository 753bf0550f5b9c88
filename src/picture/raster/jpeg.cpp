#include "base/handle.h"
#include "picture/raster/codec.h"

#include <cstdio> // jpeglib.h needs it first
#include <cstdlib>

#include <jpeglib.h>

#include <jerror.h>

namespace pb {
namespace {

constexpr int exif_marker = JPEG_APP0 + 1;
constexpr int profile_marker = JPEG_APP0 + 2;

[[noreturn]] void stop_jpeg(j_common_ptr coder) {
    if (coder->err->msg_code == JERR_OUT_OF_MEMORY) {
        throw std::bad_alloc();
    }
    throw DamagedRaster();
}

/// libjpeg only warns where pixels are lost, and fills them with grey.
void stop_jpeg_at_loss(j_common_ptr coder, int /*level*/) {
    for (const int loss : {JWRN_JPEG_EOF, JWRN_HIT_MARKER, JWRN_HUFF_BAD_CODE, JWRN_MUST_RESYNC}) {
        if (coder->err->msg_code == loss) {
            throw DamagedRaster();
        }
    }
}

/// Each scan goes over the whole picture, however short it is. Real files have a dozen.
void stop_endless_scans(j_common_ptr coder) {
    constexpr int most_scans = 100;
    if (reinterpret_cast<j_decompress_ptr>(coder)->input_scan_number > most_scans) {
        throw DamagedRaster();
    }
}

jpeg_error_mgr throwing_errors() {
    jpeg_error_mgr errors{};
    jpeg_std_error(&errors);
    errors.error_exit = stop_jpeg;
    errors.emit_message = stop_jpeg_at_loss;
    return errors;
}

/// With its header read.
struct JpegReader {
    jpeg_error_mgr errors = throwing_errors();
    jpeg_progress_mgr progress{};
    jpeg_decompress_struct info{};
    Handle<jpeg_decompress_struct, jpeg_destroy_decompress> closing{&info};

    explicit JpegReader(std::string_view file) {
        constexpr unsigned whole_marker = 0xFFFF;
        info.err = &errors;
        jpeg_create_decompress(&info);
        progress.progress_monitor = stop_endless_scans;
        info.progress = &progress;
        jpeg_mem_src(&info, reinterpret_cast<const unsigned char*>(file.data()),
                     static_cast<unsigned long>(file.size()));
        jpeg_save_markers(&info, exif_marker, whole_marker);
        jpeg_save_markers(&info, profile_marker, whole_marker);
        jpeg_read_header(&info, TRUE);
    }
};

RasterHeader inspect_jpeg(std::string_view file) {
    JpegReader reader(file);
    jpeg_decompress_struct& info = reader.info;
    const std::string_view scans = file.substr(file.size() - info.src->bytes_in_buffer);
    const int components = info.num_components;
    if (scans.rfind("\xFF\xD9") == std::string_view::npos || components == 2 || components > 4) {
        throw DamagedRaster();
    }
    RasterHeader header{{static_cast<int>(info.image_width), static_cast<int>(info.image_height)},
                        static_cast<Channels>(components)};
    header.inverted_inks = header.channels == Channels::cmyk && info.saw_Adobe_marker != FALSE;
    // A PDF takes three components for YCbCr, unless Adobe's marker says that they are not.
    const bool misread = info.jpeg_color_space == JCS_RGB && info.saw_Adobe_marker == FALSE;
    header.packing = misread || info.arith_code != FALSE ? Packing::other : Packing::jpeg;
    header.held_whole = jpeg_has_multiple_scans(&info) != FALSE;
    constexpr std::string_view exif_name("Exif\0\0", 6);
    for (const jpeg_marker_struct* marker = info.marker_list; marker != nullptr; marker = marker->next) {
        const std::string_view data(reinterpret_cast<const char*>(marker->data), marker->data_length);
        if (marker->marker == exif_marker && data.starts_with(exif_name) && header.exif.empty()) {
            header.exif = data.substr(exif_name.size());
        }
    }
    JOCTET* profile = nullptr;
    unsigned length = 0;
    if (jpeg_read_icc_profile(&info, &profile, &length) != FALSE) {
        const Handle<JOCTET, std::free> owned(profile);
        header.profile.assign(reinterpret_cast<const char*>(profile), length);
    }
    return header;
}

void decode_jpeg(std::string_view file, PixelSize least, const RowTaker& take) {
    JpegReader reader(file);
    jpeg_decompress_struct& info = reader.info;
    info.out_color_space = info.num_components == 4 ? JCS_CMYK : JCS_EXT_BGRA;
    info.scale_num = 1;
    info.scale_denom = 8; // only halvings are faster than the whole
    while (info.scale_denom > 1 && (info.image_width / info.scale_denom < static_cast<unsigned>(least.width) ||
                                    info.image_height / info.scale_denom < static_cast<unsigned>(least.height))) {
        info.scale_denom /= 2;
    }
    jpeg_start_decompress(&info);
    std::vector<std::uint32_t> row(info.output_width);
    while (info.output_scanline < info.output_height) {
        auto* bytes = reinterpret_cast<JSAMPLE*>(row.data());
        jpeg_read_scanlines(&info, &bytes, 1);
        take({static_cast<int>(info.output_width), static_cast<int>(info.output_height)}, row);
    }
}

/// Where libjpeg writes a file: a string that doubles when it is full.
struct JpegDestination : jpeg_destination_mgr {
    std::string bytes;

    JpegDestination()
        : jpeg_destination_mgr{nullptr, 0, [](j_compress_ptr info) { grow(info); }, grow, [](j_compress_ptr) {}} {}

    static boolean grow(j_compress_ptr info) {
        constexpr std::size_t first_size = 1U << 16U;
        auto& self = *static_cast<JpegDestination*>(info->dest);
        const std::size_t used = self.bytes.size();
        self.bytes.resize(std::max(2 * used, first_size));
        self.next_output_byte = reinterpret_cast<JOCTET*>(self.bytes.data() + used);
        self.free_in_buffer = self.bytes.size() - used;
        return TRUE;
    }
};

} // namespace

const Codec jpeg_codec{[](std::string_view file) { return file.starts_with("\xFF\xD8"); }, inspect_jpeg, decode_jpeg};

std::string jpeg_of(const Pixels& pixels, int dpi) {
    constexpr int quality = 90;
    jpeg_error_mgr errors = throwing_errors();
    JpegDestination destination;
    jpeg_compress_struct info{};
    const Handle<jpeg_compress_struct, jpeg_destroy_compress> closing(&info);
    info.err = &errors;
    jpeg_create_compress(&info);
    info.dest = &destination;
    info.image_width = static_cast<unsigned>(pixels.size.width);
    info.image_height = static_cast<unsigned>(pixels.size.height);
    info.input_components = 4;
    info.in_color_space = JCS_EXT_BGRX;
    jpeg_set_defaults(&info);
    jpeg_set_quality(&info, quality, TRUE);
    info.comp_info[0].h_samp_factor = info.comp_info[0].v_samp_factor = 1; // colour at full size, for small lettering
    if (dpi > 0) {
        info.density_unit = 1; // to an inch
        info.X_density = info.Y_density = static_cast<UINT16>(std::min(dpi, 0xFFFF));
    }
    jpeg_start_compress(&info, TRUE);
    for (int y = 0; y < pixels.size.height; ++y) {
        auto* row = reinterpret_cast<JSAMPLE*>(const_cast<std::uint32_t*>(pixels.row(y).data())); // it is only read
        jpeg_write_scanlines(&info, &row, 1);
    }
    jpeg_finish_compress(&info);
    return destination.bytes.substr(0, destination.bytes.size() - destination.free_in_buffer);
}

} // namespace pb
