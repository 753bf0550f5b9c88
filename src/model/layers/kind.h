// What every kind of layer starts from.
#pragma once

#include "model/matcher.h"
#include "model/measures.h"

namespace pb {

struct Layer;
using Layers = std::vector<Layer>;

/// A kind adds `static constexpr std::string_view type`, the word that chooses it, and hides what it does otherwise.
struct LayerKind {
    static constexpr std::string_view other_name = {};
    static constexpr bool is_ground = false;    ///< if it is large, it is a background, which saving ink drops
    static constexpr bool stays_square = false; ///< in a stack, given only its length along that
};

} // namespace pb
