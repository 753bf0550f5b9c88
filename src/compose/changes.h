// What must be printed again since an earlier build, and what must leave the box.
#pragma once

#include "compose/ledger.h"

namespace pb {

/// A line of the list.
struct BoxChange {
    std::string part;
    std::string name;
    std::size_t taken_out = 0;
    std::size_t put_in = 0;
};

struct Changes {
    std::vector<BoxChange> list;
    Sections sections; ///< the new things on the fewest sheets, and then the list
};

/// `parts` has the sections of each component, which the ledger has seen drawn. Whatever else `before` holds is gone.
Changes compose_changes(const Inventory& before, const std::vector<Sections>& parts, const Ledger& ledger,
                        const Workshop& workshop);

} // namespace pb
