// What stands in `{= }`, as far as the rest of the model needs to know it.
#pragma once

#include "model/reference.h"

namespace pb {

struct Expression;

struct Calculation {
    std::shared_ptr<const Expression> expression; ///< null if it has a mistake, which has been reported
    bool decimal_comma = false;

    /// A blank, and reported, if it cannot be worked out.
    Value operator()(const Scope& scope) const;
    void add_uses(FieldUses& uses) const;
};

} // namespace pb
