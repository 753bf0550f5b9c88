#pragma once

// A game's rows and odds as tables.
#include "layout/layers/layer.h"
#include "layout/table.h"
#include "rules/make_up.h"

#include <limits>

namespace pb {

/// What a layer or a figure asks to have listed.
struct Listing {
    Value from;
    const Matcher& where;
    const DataColumns& columns;
    Place place;
    std::size_t most_rows = std::numeric_limits<std::size_t>::max(); ///< any more are left out
};

/// The frame's box gives the width, and the frame must outlive the table.
TextTable data_table(const Listing& listing, const TableStyle& style, const Frame& frame);

/// A row for each attacker, and a column for each target or case, shaded by chance. Of a ratio, its table of results.
TextTable odds_table(const Value& name, Colour colour, const Workshop& workshop);

TextTable make_up_table(const std::vector<Portion>& portions, const Value& column, const Game& game);

} // namespace pb
