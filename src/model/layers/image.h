#pragma once

#include "model/layers/paint.h"

namespace pb {

enum class ImageFit { contain, cover, stretch };

/// A point of an image, as shares of its width and its height.
struct Focus {
    Formula<double> across{0.5};
    Formula<double> down{0.5};
};

struct ImageLayer : LayerKind {
    static constexpr std::string_view type = "image";

    Needed<Phrase> file;
    Phrase fallback;
    Formula<ImageFit> fit;
    Focus focus;
    ColourFormula tint;
    Formula<Clip> clip;
    Measure radius;
};

} // namespace pb
