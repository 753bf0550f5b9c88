#include "picture/raster/decode.h"

#include "picture/raster/colours.h"
#include "picture/raster/orientation.h"
#include "picture/raster/reducer.h"

namespace pb {
namespace {

const Codec& known_codec_of(std::string_view file) {
    const Codec* codec = codec_of(file);
    if (codec == nullptr) {
        throw DamagedRaster();
    }
    return *codec;
}

} // namespace

const Codec* codec_of(std::string_view file) {
    for (const Codec* codec : {&jpeg_codec, &png_codec, &webp_codec}) {
        if (codec->recognises(file)) {
            return codec;
        }
    }
    return nullptr;
}

RasterHeader inspect_raster(std::string_view file) { return known_codec_of(file).inspect(file); }

void verify_raster(std::string_view file) {
    inspect_raster(file);
    known_codec_of(file).decode(file, {1, 1}, [](PixelSize, std::span<std::uint32_t>) {});
}

Pixels decode_raster(std::string_view file, std::optional<PixelSize> size) {
    const RasterHeader header = inspect_raster(file);
    const Orientation orientation = orientation_in(header.exif);
    const PixelSize wanted = size ? orientation.turned(*size) : header.size;
    if (wanted.width > header.size.width || wanted.height > header.size.height) {
        throw DamagedRaster(); // it is no longer the file that was measured
    }
    const ColourConverter colours(header);
    std::unique_ptr<Reducer> reducer;
    known_codec_of(file).decode(file, wanted, [&](PixelSize whole, std::span<std::uint32_t> row) {
        if (!reducer) {
            reducer = std::make_unique<Reducer>(whole, wanted);
        }
        colours.convert(row);
        reducer->add_row(row);
    });
    if (!reducer) {
        throw DamagedRaster();
    }
    return upright(reducer->finish(), orientation);
}

} // namespace pb
