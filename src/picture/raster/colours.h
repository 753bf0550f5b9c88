#pragma once

#include "picture/raster/codec.h"

#include <memory>

namespace pb {

/// Whether the header's colour profile can be read, and is one for its channels.
bool has_usable_profile(const RasterHeader& header);

/// Turns decoded rows into sRGB, multiplied by their alpha. A picture with no usable profile is taken to be sRGB.
class ColourConverter {
public:
    explicit ColourConverter(const RasterHeader& header);
    void convert(std::span<std::uint32_t> row) const;

private:
    const RasterHeader* header_;
    std::shared_ptr<void> transform_;
};

} // namespace pb
