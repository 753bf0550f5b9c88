// Land unit symbols after NATO's APP-6.
#pragma once

#include "model/layers/kind.h"

namespace pb {

inline constexpr Rect symbol_frame{0, 0, 30, 20};

/// What is drawn in the frame for one arm.
struct UnitSign {
    Path lines;
    Path solid;
};

/// The marks above the frame.
struct Echelon {
    enum class Mark { dot, bar, cross };
    Mark mark = Mark::dot;
    int count = 0;
};

struct SymbolLayer : LayerKind {
    static constexpr std::string_view type = "symbol";

    Formula<std::vector<UnitSign>> signs;
    Formula<Echelon> echelon;
    ColourFormula fill;
    ColourFormula stroke;
    Measure stroke_width;
    ColourFormula echelon_colour;
};

} // namespace pb
