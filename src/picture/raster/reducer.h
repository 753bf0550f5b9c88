#pragma once

#include "picture/pixels.h"

namespace pb {

/// Makes each pixel the mean of the area that it covers. It takes a row at a time, so a large picture is never held.
class Reducer {
public:
    /// `to` is no larger than `from`, either way.
    Reducer(PixelSize from, PixelSize to);

    void add_row(std::span<const std::uint32_t> row);
    Pixels finish() { return std::move(result_); }

private:
    struct Tap {
        std::uint32_t column = 0;
        float weight = 0;
    };

    void close_row();

    PixelSize from_;
    Pixels result_;
    std::vector<Tap> taps_;
    std::vector<std::size_t> tap_ends_; ///< for each column of the result
    std::vector<float> sums_;           ///< of each channel of each column, over the rows of the open one
    int rows_read_ = 0;
    int rows_made_ = 0;
};

Pixels reduced(Pixels pixels, PixelSize size);

} // namespace pb
