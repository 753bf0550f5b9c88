// Reading `{= }`.
#pragma once

#include "model/calculation.h"

#include <functional>

namespace pb {

inline constexpr std::string_view formula_opening = "{=";

struct ParsedFormula {
    Calculation calculation;
    std::size_t end = 0; ///< just past its closing brace
};

/// Of the formula that opens at `offset`. `place_of` says where a byte of `text` stands in its file.
ParsedFormula parse_formula(std::string_view text, std::size_t offset,
                            const std::function<Place(std::size_t)>& place_of, Problems& problems);

} // namespace pb
