#pragma once

#include "base/styles.h"
#include "model/layers/kind.h"

namespace pb {

enum class VerticalAlign { top, middle, bottom };
enum class LetterCase { typed, upper, lower };

struct TextLayer : LayerKind {
    static constexpr std::string_view type = "text";

    Needed<Phrase> text;
    Phrase font;
    Measure size;
    Formula<int> weight;
    Formula<bool> italic;
    ColourFormula colour;
    Formula<Align> align;
    Formula<VerticalAlign> vertical_align;
    Formula<bool> shrinks;
    Measure least_size;
    Formula<bool> wrap;
    Formula<std::optional<bool>> hyphenate;
    Formula<double> line_height;
    Measure letter_spacing;
    Formula<LetterCase> letter_case;
    ColourFormula outline;
    Measure outline_width;
    Formula<bool> markup;
    Measure paragraph_spacing;
    Phrase bullet;
    Measure icon_size;
    Measure icon_offset;
    Measure arc;
    std::vector<Value> around; ///< layers, by name
    Measure around_gap;
    Phrase language;
};

} // namespace pb
