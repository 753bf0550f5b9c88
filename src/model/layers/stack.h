#pragma once

#include "model/layers/paint.h"

namespace pb {

/// A row or a column whose layers take the room that they need and push the next along.
struct StackLayer : Container {
    static constexpr std::string_view type = "stack";

    Formula<bool> is_row;
    Measure gap;
    Formula<std::optional<double>> share_left; ///< of the spare room
    Formula<std::optional<double>> share_above;
};

} // namespace pb
