// Pixels as PNG holds them, and PDF too: each row as its difference from the one above, deflated. With libdeflate that
// is several times as fast as the PNG libraries, which all use zlib.
#pragma once

#include "picture/pixels.h"

#include <string>

namespace pb {

inline constexpr int usual_packing = 3;
inline constexpr int quick_packing = 1;
inline constexpr int no_packing = 0;

/// Red, green and blue.
std::string colour_rows(const Pixels& pixels, int packing = usual_packing);
/// All four bytes of each pixel, from the highest.
std::string whole_rows(const Pixels& pixels, int packing = usual_packing);
std::string alpha_rows(const Pixels& pixels);

} // namespace pb
