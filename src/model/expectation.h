// A fact that a game declares about itself.
#pragma once

#include "model/selection.h"

namespace pb {

enum class Mirror { left_right, top_bottom, turn };

struct Expectation {
    enum class Kind { count, sum, every, symmetric, straight, that };

    Kind kind = Kind::count;
    Place place;
    RowSource source; ///< the rows, or the board
    Matcher where;
    Phrase field; ///< one field, or a formula
    Phrase that;  ///< a formula that must be true
    std::optional<Value> equals;
    Written<std::vector<Value>> one_of;
    Written<double> min;
    Written<double> max;
    bool unique = false;
    Mirror across = Mirror::left_right;
    Written<std::vector<Value>> through;
    std::optional<std::string> why;
};

} // namespace pb
