#pragma once

#include "model/layers/paint.h"

namespace pb {

struct RectLayer : LayerKind {
    static constexpr std::string_view type = "rect";
    static constexpr std::string_view other_name = "rectangle";
    static constexpr bool is_ground = true;

    Paint paint;
    Measure radius;
};

struct EllipseLayer : LayerKind {
    static constexpr std::string_view type = "ellipse";
    static constexpr std::string_view other_name = "circle";
    static constexpr bool is_ground = true;
    static constexpr bool stays_square = true;

    Paint paint;
};

struct LineLayer : LayerKind {
    static constexpr std::string_view type = "line";

    Needed<Offset> from;
    Needed<Offset> to;
    std::vector<Offset> points;
    Pen pen;
};

struct PolygonLayer : LayerKind {
    static constexpr std::string_view type = "polygon";
    static constexpr bool stays_square = true;

    std::vector<Offset> points;
    Formula<int> sides;
    Formula<double> inner;
    Paint paint;
};

struct PathLayer : LayerKind {
    static constexpr std::string_view type = "path";

    Needed<Formula<Path>> path;
    std::optional<Offset> view;
    Paint paint;
};

} // namespace pb
