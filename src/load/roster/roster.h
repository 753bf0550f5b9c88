#pragma once

// A table of forces as its author would write it: in his own language, and with sides and types of his own.
#include "load/roster/vocabulary.h"

namespace pb {

struct Roster {
    Value kinds;        ///< the name of a lookup, and of the column that names its entries
    const Node& fields; ///< the component's
    Place place;        ///< of the table, for when it has no row to point at
};

/// Gives the rows the program's own columns and ids, and the game whatever sides and types they bring.
void enlist(Rows& rows, const Roster& roster, const Loading& loading);

// Its steps.

void enlist_sides(Rows& rows, const Vocabulary& vocabulary, const Loading& loading);
void enlist_types(Rows& rows, const Roster& roster, const Vocabulary& vocabulary, const Loading& loading);

/// The one of `known` that a name is a slip for, if that is likelier than its being something new.
std::optional<std::string> likely_slip(const std::string& name, const Strings& known);
/// The names and the aliases of its entries.
Strings names_for_entries(const Lookup& lookup);

} // namespace pb
