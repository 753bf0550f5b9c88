#pragma once

#include "model/layers/paint.h"

namespace pb {

enum class ImageFit { contain, cover, stretch };

struct ImageLayer : LayerKind {
    static constexpr std::string_view type = "image";

    Needed<Phrase> file;
    Formula<ImageFit> fit;
    ColourFormula tint;
    Formula<Clip> clip;
    Measure radius;
};

} // namespace pb
