// A formula as a tree. Operators are functions too.
#pragma once

#include "model/selection.h"

namespace pb {

class Call;

struct Function {
    std::string_view name;
    std::size_t least = 0; ///< arguments
    std::size_t most = 0;
    Value (*work_out)(const Call&) = nullptr;
    std::string_view example = {};
    bool reads_table = false; ///< its first argument names one, and the others are worked out for each of its rows
};

/// Those that are called by name.
std::span<const Function> named_functions();
/// By their usual signs: + - * / & = <> < <= > >=.
std::span<const Function> operators();

struct Expression {
    enum class Kind {
        constant,
        field,
        own_field, ///< `row.name`, which within a total is still of the row that asks
        row_number,
        row_total,
        call
    };

    Kind kind = Kind::constant;
    Place place;
    Value constant = {};
    Reference field = {};
    const Function* function = nullptr;
    std::vector<Expression> arguments = {};
    RowSource table = {};     ///< of a function that reads one
    std::string written = {}; ///< likewise: totals that are written alike are worked out once
};

} // namespace pb
