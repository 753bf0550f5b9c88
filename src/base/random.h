#pragma once

#include "base/geometry.h"

#include <cstdint>

namespace pb {

/// Numbers that depend only on the seed, on every system (SplitMix64).
class Random {
public:
    Random(std::int64_t a, std::int64_t b, std::int64_t purpose) {
        for (const std::int64_t part : {a, b, purpose}) {
            state_ = next() ^ static_cast<std::uint64_t>(part);
        }
    }
    /// Seeded by a place, measured in cells.
    Random(Point at, std::int64_t purpose) : Random(std::llround(at.x * 997), std::llround(at.y * 997), purpose) {}

    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(next() >> 11U) * 0x1p-53;
    }
    double spread(double reach) { return between(-reach, reach); }
    Point offset(double reach) { return {spread(reach), spread(reach)}; }
    bool chance(double share) { return between(0, 1) < share; }
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }

private:
    std::uint64_t next() {
        std::uint64_t z = state_ += 0x9E3779B97F4A7C15U;
        z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
        z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
        return z ^ (z >> 31U);
    }

    std::uint64_t state_ = 0;
};

} // namespace pb
