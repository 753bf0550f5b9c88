#include "picture/raster/plain_png.h"

#include "base/handle.h"

#include <cstring>
#include <libdeflate.h>

namespace pb {
namespace {

enum class RowFilter : std::uint8_t { none, left, above, mean, paeth };

/// A pixel's four channels, worked on at once. The other four lanes are idle.
using Lanes = std::int16_t __attribute__((vector_size(16)));
using LaneBytes = std::uint8_t __attribute__((vector_size(16)));
using LaneWords = std::uint32_t __attribute__((vector_size(16)));

Lanes lanes_of(std::uint32_t pixel) {
    const auto bytes = std::bit_cast<LaneBytes>(LaneWords{pixel});
    return std::bit_cast<Lanes>(
        __builtin_shufflevector(bytes, LaneBytes{}, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
}

std::uint32_t pixel_of(Lanes lanes) {
    const auto bytes = std::bit_cast<LaneBytes>(lanes);
    return std::bit_cast<LaneWords>(
        __builtin_shufflevector(bytes, LaneBytes{}, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30))[0];
}

/// Whichever neighbour is nearest to left + above - corner.
inline Lanes paeth_guess(Lanes left, Lanes above, Lanes corner) {
    const auto apart = [](Lanes step) { return step > -step ? step : -step; };
    const Lanes off_left = apart(above - corner);
    const Lanes off_above = apart(left - corner);
    const Lanes off_corner = apart(left + (above - corner - corner));
    const Lanes other = off_above > off_corner ? corner : above;
    const Lanes off_other = off_above < off_corner ? off_above : off_corner;
    return off_left > off_other ? other : left;
}

/// Turns `row` from the one above into this one, by adding to its `bytes` what `guess(left, above, corner)` gives.
template <class Guess>
void restore_row(const std::uint8_t* bytes, std::size_t channels, std::span<std::uint32_t> row, const Guess& guess) {
    Lanes left{};
    Lanes corner{};
    for (std::uint32_t& pixel : row) {
        std::uint32_t stored = 0;
        std::memcpy(&stored, bytes, sizeof stored);
        bytes += channels;
        const Lanes above = lanes_of(pixel);
        left = (lanes_of(stored) + guess(left, above, corner)) & 255;
        corner = above;
        pixel = pixel_of(left);
    }
}

void take_plain_rows(const std::uint8_t* rows, PixelSize size, std::size_t channels, const RowTaker& take) {
    std::vector<std::uint32_t> row(static_cast<std::size_t>(size.width));
    std::vector<std::uint32_t> blue_first(row.size());
    const std::uint32_t no_alpha = channels == 4 ? 0 : opaque_black;
    for (int y = 0; y < size.height; ++y, rows += channels * row.size()) {
        const auto filter = static_cast<RowFilter>(*rows++);
        const auto restore = [&](const auto& guess) { restore_row(rows, channels, row, guess); };
        switch (filter) {
        case RowFilter::none: restore([](Lanes, Lanes, Lanes) { return Lanes{}; }); break;
        case RowFilter::left: restore([](Lanes left, Lanes, Lanes) { return left; }); break;
        case RowFilter::above: restore([](Lanes, Lanes above, Lanes) { return above; }); break;
        case RowFilter::mean: restore([](Lanes left, Lanes above, Lanes) { return (left + above) >> 1; }); break;
        case RowFilter::paeth: restore([](Lanes a, Lanes b, Lanes c) { return paeth_guess(a, b, c); }); break;
        default: throw DamagedRaster();
        }
        const std::uint32_t* from = row.data();
        std::uint32_t* to = blue_first.data();
        const std::size_t count = row.size();
#pragma omp simd
        for (std::size_t x = 0; x < count; ++x) {
            to[x] = no_alpha | (from[x] & 0xFF00FF00U) | (from[x] & 255U) << 16U | (from[x] >> 16U & 255U);
        }
        take(size, blue_first);
    }
}

} // namespace

bool decode_plain_png(std::string_view file, PixelSize size, bool has_alpha, const RowTaker& take) {
    constexpr std::size_t most_bytes = std::size_t{40} << 20U;
    const std::size_t channels = has_alpha ? 4 : 3;
    const std::size_t length = channels * size.count() + static_cast<std::size_t>(size.height);
    const Handle<libdeflate_decompressor, libdeflate_free_decompressor> unpacker(libdeflate_alloc_decompressor());
    if (length > most_bytes || !unpacker) {
        return false;
    }
    const auto rows = std::make_unique_for_overwrite<std::uint8_t[]>(length + 1);
    rows[length] = 0; // the last pixel is read as four bytes
    const std::string packed = png_rows(file);
    if (libdeflate_zlib_decompress(unpacker.get(), packed.data(), packed.size(), rows.get(), length, nullptr) !=
        LIBDEFLATE_SUCCESS) {
        return false;
    }
    take_plain_rows(rows.get(), size, channels, take);
    return true;
}

} // namespace pb
