// How many pieces have each value of a column.
#pragma once

#include "model/game.h"
#include "model/selection.h"

namespace pb {

struct Portion {
    std::string value;
    int count = 0;
};

/// Numbers come from the least, and anything else from the commonest; a blank is last. Empty, and reported, if the rows
/// have no such column.
std::vector<Portion> make_up_of(const std::vector<Counted>& rows, const Value& column, Problems& problems);

} // namespace pb
