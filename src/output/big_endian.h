#pragma once

#include <string>

namespace pb {

/// As PNG files and fonts hold a number.
inline std::string big_endian(std::size_t value, int bytes = 4) {
    std::string result;
    while (bytes-- > 0) {
        result += static_cast<char>((value >> (8 * bytes)) & 255U);
    }
    return result;
}

} // namespace pb
