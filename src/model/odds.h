// A way that dice, or a hand of cards, decide things.
#pragma once

#include "model/matcher.h"

namespace pb {

enum class Mechanic { compare, window, under, ratio, draw };
inline constexpr std::array<Keyword<Mechanic>, 5> mechanics{{{"compare", Mechanic::compare},
                                                             {"window", Mechanic::window},
                                                             {"under", Mechanic::under},
                                                             {"ratio", Mechanic::ratio},
                                                             {"draw", Mechanic::draw}}};
inline std::string name_of(Mechanic mechanic) { return keyword_for(mechanics, mechanic); }

/// Added up. A blank or a dash is nothing, and in the first it means that there is no roll.
using Terms = std::vector<Formula<std::optional<int>>>;

/// A combat results table. Each total of its dice is in just one row.
struct ResultsTable {
    struct Column {
        std::string heading;
        double ratio = 0;
    };
    struct Line {
        std::string heading;
        int lowest = 0;
        int highest = 0;
        std::vector<std::size_t> results = {}; ///< in each column
    };
    struct Result {
        std::string name; ///< as the table has it
        std::string meaning = {};
        std::optional<Colour> colour = {};
    };

    int dice = 1;
    int sides = 6;
    std::vector<Column> columns = {}; ///< from the lowest ratio up
    std::vector<Line> rows = {};
    std::vector<Result> results = {};
};

struct Odds {
    std::string name;
    Place place;
    std::string title;
    bool complete = false; ///< or it lacks something, which has been reported
    Mechanic mechanic = Mechanic::compare;
    Value from;
    Matcher where;
    std::optional<Value> against;
    Formula<int> dice;
    Formula<int> sides;
    Terms strength;
    Terms target;
    Value trait; ///< of each terrain, which is added to the target, or shifts a ratio to the left
    std::optional<Value> cases;
    Phrase attacker_name;
    Phrase case_name;
    std::optional<Value> example; ///< the terrain of its worked example
    Terms shift;                  ///< columns to the right
    ResultsTable table;           ///< of a ratio
    Written<int> hand;            ///< how many are drawn
};

/// Nothing if the first term is blank or a dash, as for a skill that a player lacks.
inline std::optional<int> sum_of(const Terms& terms, const Scope& scope) {
    std::optional<int> sum;
    for (const auto& term : terms) {
        const std::optional<int> number = term(scope);
        if (!sum && !number) {
            return std::nullopt;
        }
        sum = sum.value_or(0) + number.value_or(0);
    }
    return sum;
}

} // namespace pb
