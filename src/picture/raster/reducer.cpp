#include "picture/raster/reducer.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace pb {
namespace {

constexpr std::size_t channels_in_pixel = 4;

/// The share of the `cell`-th of `cells` that the `part`-th of `parts` covers.
float share_covered(std::int64_t part, std::int64_t parts, std::int64_t cell, std::int64_t cells) {
    const std::int64_t overlap =
        std::min((part + 1) * cells, (cell + 1) * parts) - std::max(part * cells, cell * parts);
    return static_cast<float>(std::max<std::int64_t>(overlap, 0)) / static_cast<float>(parts);
}

void add_weighted(std::vector<float>& sums, std::span<const std::uint32_t> row, float weight) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(row.data());
    float* to = sums.data();
    const std::size_t count = weight > 0 ? row.size_bytes() : 0;
#pragma omp simd
    for (std::size_t n = 0; n < count; ++n) {
        to[n] += weight * static_cast<float>(bytes[n]);
    }
}

} // namespace

Reducer::Reducer(PixelSize from, PixelSize to)
    : from_(from), result_(to, 0), sums_(channels_in_pixel * static_cast<std::size_t>(from.width)) {
    for (std::int64_t cell = 0; cell < to.width; ++cell) {
        for (std::int64_t column = cell * from.width / to.width; column * to.width < (cell + 1) * from.width;
             ++column) {
            taps_.push_back({static_cast<std::uint32_t>(column), share_covered(column, from.width, cell, to.width)});
        }
        tap_ends_.push_back(taps_.size());
    }
}

void Reducer::add_row(std::span<const std::uint32_t> row) {
    const int y = rows_read_++;
    if (from_ == result_.size) {
        std::ranges::copy(row, result_.row(y).begin());
        return;
    }
    const int rows = result_.size.height;
    add_weighted(sums_, row, share_covered(y, from_.height, rows_made_, rows));
    if (std::int64_t{y + 1} * rows >= std::int64_t{rows_made_ + 1} * from_.height) {
        close_row();
        add_weighted(sums_, row, share_covered(y, from_.height, rows_made_, rows));
    }
}

void Reducer::close_row() {
    using Sums = float __attribute__((vector_size(channels_in_pixel * sizeof(float))));
    using Wholes = std::int32_t __attribute__((vector_size(sizeof(Sums))));
    const std::span<std::uint32_t> row = result_.row(rows_made_++);
    std::size_t tap = 0;
    for (std::size_t x = 0; x < row.size(); ++x) {
        Sums mean{0.5F, 0.5F, 0.5F, 0.5F}; // so that cutting off the fraction rounds
        for (; tap < tap_ends_[x]; ++tap) {
            Sums column;
            std::memcpy(&column, &sums_[channels_in_pixel * taps_[tap].column], sizeof column);
            mean += column * taps_[tap].weight;
        }
        const Wholes whole = __builtin_convertvector(mean, Wholes);
        row[x] = static_cast<std::uint32_t>(whole[0] | whole[1] << 8 | whole[2] << 16 | whole[3] << 24);
    }
    std::ranges::fill(sums_, 0.0F);
}

Pixels reduced(Pixels pixels, PixelSize size) {
    if (pixels.size == size) {
        return pixels;
    }
    Reducer reducer(pixels.size, size);
    for (int y = 0; y < pixels.size.height; ++y) {
        reducer.add_row(pixels.row(y));
    }
    return reducer.finish();
}

} // namespace pb
