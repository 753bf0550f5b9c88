// Manners of drawing that both a game and a picture name.
#pragma once

#include <cstdint>

namespace pb {

enum class Cap : std::uint8_t { butt, round, square };
enum class Align { left, centre, right, justify };

} // namespace pb
