// How shapes are filled, outlined and clipped.
#pragma once

#include "base/styles.h"
#include "model/layers/kind.h"

namespace pb {

struct Pen {
    ColourFormula colour;
    Measure width;
    Dashes dashes;
    Formula<Cap> cap;
};

struct GradientFill {
    std::vector<ColourFormula> colours; ///< two or more
    Formula<double> angle;
    Formula<bool> radial;
};

struct Fill {
    ColourFormula colour;
    std::optional<GradientFill> gradient = {};

    [[nodiscard]] bool given() const { return colour.given || gradient; }
};

struct Paint {
    Fill fill;
    Pen pen;
};

struct Clip {
    enum class Shape { none, rectangle, ellipse, hexagon, path };
    Shape shape = Shape::none;
    Path path = {}; ///< from the box's corner
};

/// A box that holds other layers, and can be painted and clipped.
struct Container : LayerKind {
    static constexpr bool is_ground = true;

    Layers layers;
    Insets padding;
    Formula<Clip> clip;
    Paint paint;
    Measure radius;
};

} // namespace pb
