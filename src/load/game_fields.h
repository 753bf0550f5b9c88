// The game's own fields that are formulas. One may count a table, and a table may read one, so each waits its turn.
#pragma once

#include "load/loading.h"

namespace pb {

/// What the formulas anywhere in a table of settings read.
FieldUses uses_of_formulas(const Node& settings);

class GameFormulas {
public:
    /// Takes them out of the game's fields, until they are worked out.
    explicit GameFormulas(const Loading& loading);

    /// Works out those that need none of the `unread` tables.
    void settle(const Strings& unread);
    /// Whether something with these uses had better wait.
    [[nodiscard]] bool holds_up(const FieldUses& uses) const;
    /// Once every table is read, any that are left are made from each other.
    void finish();

private:
    struct Waiting {
        std::string name;
        Phrase phrase;
        FieldUses uses;
    };

    void give(const std::string& name, const Value& value) const;

    const Loading* loading_;
    std::vector<Waiting> waiting_;
};

} // namespace pb
