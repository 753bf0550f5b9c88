// What each run of random numbers on a map is for, so that two at one place differ. A new number redraws every map.
#pragma once

#include <cstdint>

namespace pb::seed_for {

inline constexpr std::int64_t region_edge = 1;
inline constexpr std::int64_t meander = 2;
inline constexpr std::int64_t hachures = 3;
inline constexpr std::int64_t choice_of_stamp = 4;
inline constexpr std::int64_t stamp = 5;
inline constexpr std::int64_t field_boundary = 6;
inline constexpr std::int64_t sites = 7;
inline constexpr std::int64_t choice_of_sites = 8;
inline constexpr std::int64_t choice_of_symbol = 9;
inline constexpr std::int64_t tree = 10;
inline constexpr std::int64_t reeds = 11;
inline constexpr std::int64_t houses = 12;

} // namespace pb::seed_for
