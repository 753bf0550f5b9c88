#pragma once

#include "model/layers/paint.h"

namespace pb {

struct GroupLayer : Container {
    static constexpr std::string_view type = "group";

    Phrase layout; ///< a template's name
    std::vector<NamedPhrase> fields;
    Phrase each;         ///< a table, for each of whose rows it is drawn
    Formula<int> across; ///< the most of those in a line
    Measure line_height;
};

} // namespace pb
