// Dice, boxes and towers to fold.
#pragma once

#include "base/net.h"
#include "model/formula.h"
#include "model/rows.h"

namespace pb {

struct Nets {
    /// What the template sees on one face, beside a row's fields.
    struct Side {
        Fields fields;
        std::size_t row = 0; ///< from the net's first
    };

    std::string shape; ///< its name
    Net net;
    std::vector<Side> sides; ///< one for each face of the net
    Rows rows;               ///< of a die, one for each face; of anything else, one for each net
    std::size_t rows_each = 1;
    Phrase layout; ///< the name of the faces' template
    Place size_place;

    [[nodiscard]] bool is_die() const { return rows_each > 1; }
};

} // namespace pb
