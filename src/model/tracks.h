// Numbered spaces. Each row is one track, and its fields fill the formulas.
#pragma once

#include "model/matcher.h"
#include "model/rows.h"

namespace pb {

enum class TrackShape { row, snake, ring };

struct MarkedSpace {
    std::vector<Phrase> numbers;
    Phrase text;
    Phrase icon;
    ColourFormula colour;
    Matcher when;
};

struct Tracks {
    Rows rows;
    double space = 0; ///< the side of one space
    Place size_place;
    bool counts_turns = false;
    Formula<double> first;
    Formula<double> last;
    Formula<TrackShape> shape;
    Formula<int> columns;
    Phrase heading;
    ColourFormula colour;
    Phrase font;
    std::vector<MarkedSpace> marked;
};

} // namespace pb
