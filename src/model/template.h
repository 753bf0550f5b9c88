// Layouts: layers, painted in order.
#pragma once

#include "model/layers/kinds.h"

namespace pb {

/// Lets a list that starts with a comma make a variant.
template <class, class... Kinds> using VariantAfter = std::variant<Kinds...>;
#define PB_AFTER_COMMA(Kind) , Kind // NOLINT(bugprone-macro-parentheses): a type
using AnyLayerKind = VariantAfter<void PB_EACH_LAYER_KIND(PB_AFTER_COMMA)>;
#undef PB_AFTER_COMMA

enum class LayerRole { background, art };

enum class Flip { none, horizontal, vertical, both };

/// A shadow or a glow.
struct Halo {
    ColourFormula colour; ///< with none, there is no halo
    Offset offset;
    Measure blur;
    Formula<double> opacity;
    Formula<double> strength;
};

struct Layer {
    std::string name; ///< its own, or else its type
    Place place;
    std::optional<Box> box;
    Insets inset;
    Formula<double> rotate;
    Formula<Flip> flip;
    Formula<double> opacity;
    std::optional<Halo> shadow;
    std::optional<Halo> glow;
    Allowed allowed;
    Matcher when;
    Matcher unless;
    Formula<int> repeat;
    std::optional<Offset> step;
    Measure width; ///< these three count only in a stack
    Measure height;
    Formula<bool> grow;
    Formula<std::optional<LayerRole>> role;
    AnyLayerKind kind;
    FieldUses uses; ///< with those of the layers inside it
};

struct Template {
    std::string name;
    Layers layers;
    std::vector<NamedPhrase> defaults;
    std::optional<Size> canvas;
    FieldUses uses;
};

} // namespace pb
