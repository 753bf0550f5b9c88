#include "output/png_rows.h"

#include "output/deflate.h"

#include <algorithm>

namespace pb {
namespace {

/// Of `channels` bytes of each pixel, downwards from the one at `first_shift`.
template <unsigned channels, unsigned first_shift> std::string differing_rows(const Pixels& pixels, int packing) {
    constexpr char minus_row_above = 2;
    const auto width = static_cast<std::size_t>(pixels.size.width);
    const auto height = static_cast<std::size_t>(pixels.size.height);
    std::string rows(height * (1 + channels * width), '\0');
    const std::vector<std::uint32_t> nothing(width);
    for (std::size_t y = 0; y < height; ++y) {
        const std::uint32_t* line = &pixels.values[y * width];
        const std::uint32_t* above = y > 0 ? line - width : nothing.data();
        char* to = &rows[y * (1 + channels * width)];
        *to++ = minus_row_above;
        if (std::equal(line, line + width, above)) {
            continue;
        }
        for (std::size_t x = 0; x < width; ++x) {
            for (unsigned n = 0; line[x] != above[x] && n < channels; ++n) {
                const unsigned shift = first_shift - 8 * n;
                to[channels * x + n] = static_cast<char>((line[x] >> shift) - (above[x] >> shift));
            }
        }
    }
    return deflated(rows, packing);
}

} // namespace

std::string colour_rows(const Pixels& pixels, int packing) { return differing_rows<3, 16>(pixels, packing); }

std::string whole_rows(const Pixels& pixels, int packing) { return differing_rows<4, 24>(pixels, packing); }

std::string alpha_rows(const Pixels& pixels) { return differing_rows<1, 24>(pixels, usual_packing); }

} // namespace pb
