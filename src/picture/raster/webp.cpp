#include "base/handle.h"
#include "picture/raster/codec.h"

#include <webp/decode.h>
#include <webp/demux.h>

namespace pb {
namespace {

/// The parts of a file, which must be whole. Of an animation, the first frame counts.
struct WebpParts {
    Handle<WebPDemuxer, WebPDemuxDelete> demuxer;
    WebPIterator frame{};
    Handle<WebPIterator, WebPDemuxReleaseIterator> closing{&frame};
    PixelSize canvas;

    explicit WebpParts(std::string_view file) {
        const WebPData data{reinterpret_cast<const std::uint8_t*>(file.data()), file.size()};
        demuxer.reset(WebPDemux(&data));
        if (!demuxer || WebPDemuxGetFrame(demuxer.get(), 1, &frame) == 0) {
            throw DamagedRaster();
        }
        canvas = {static_cast<int>(WebPDemuxGetI(demuxer.get(), WEBP_FF_CANVAS_WIDTH)),
                  static_cast<int>(WebPDemuxGetI(demuxer.get(), WEBP_FF_CANVAS_HEIGHT))};
    }

    [[nodiscard]] bool fills_canvas() const { return canvas == PixelSize{frame.width, frame.height}; }

    [[nodiscard]] std::string chunk(const char* name) const {
        WebPChunkIterator found{};
        if (WebPDemuxGetChunk(demuxer.get(), name, 1, &found) == 0) {
            return "";
        }
        const Handle<WebPChunkIterator, WebPDemuxReleaseChunkIterator> releasing(&found);
        return {reinterpret_cast<const char*>(found.chunk.bytes), found.chunk.size};
    }
};

RasterHeader inspect_webp(std::string_view file) {
    const WebpParts parts(file);
    RasterHeader header{parts.canvas, Channels::rgb, parts.frame.has_alpha != 0 || !parts.fills_canvas()};
    header.held_whole = true;
    header.exif = parts.chunk("EXIF");
    header.profile = parts.chunk("ICCP");
    return header;
}

void decode_webp(std::string_view file, PixelSize least, const RowTaker& take) {
    const WebpParts parts(file);
    const bool scales = parts.fills_canvas() && least != parts.canvas;
    Pixels pixels(scales ? least : parts.canvas, 0);
    WebPDecoderConfig config{};
    WebPInitDecoderConfig(&config);
    config.options.use_scaling = scales ? 1 : 0;
    config.options.scaled_width = least.width;
    config.options.scaled_height = least.height;
    config.output.colorspace = MODE_BGRA;
    config.output.is_external_memory = 1;
    const std::ptrdiff_t start = std::ptrdiff_t{parts.frame.y_offset} * pixels.size.width + parts.frame.x_offset;
    const auto room = std::span(pixels.values).subspan(static_cast<std::size_t>(start));
    config.output.u.RGBA = {reinterpret_cast<std::uint8_t*>(room.data()), 4 * pixels.size.width, room.size_bytes()};
    const VP8StatusCode status = WebPDecode(parts.frame.fragment.bytes, parts.frame.fragment.size, &config);
    if (status == VP8_STATUS_OUT_OF_MEMORY) {
        throw std::bad_alloc();
    }
    if (status != VP8_STATUS_OK) {
        throw DamagedRaster();
    }
    for (int y = 0; y < pixels.size.height; ++y) {
        take(pixels.size, pixels.row(y));
    }
}

bool is_webp(std::string_view file) {
    constexpr std::size_t kind_at = 8;
    return file.starts_with("RIFF") && file.size() > kind_at && file.substr(kind_at).starts_with("WEBP");
}

} // namespace

const Codec webp_codec{is_webp, inspect_webp, decode_webp};

} // namespace pb
