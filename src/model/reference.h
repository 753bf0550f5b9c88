// What stands between braces: `field`, `field.key` or `field.key|fallback`.
#pragma once

#include "model/scope.h"

namespace pb {

struct Reference {
    /// What a step gives where no lookup has its key: a shade of a colour, or an entry's position.
    enum class Derived { none, ink, pale, dark, number };
    struct Step {
        std::string name;
        Derived derived = Derived::none;
    };

    std::string name;             ///< whole, since a field's own name may have dots in it
    std::vector<Step> steps = {}; ///< its parts, if it has several
    std::optional<Value> fallback = {};

    [[nodiscard]] const std::string& root() const { return steps.empty() ? name : steps.front().name; }
};

/// The value, placed where it was written. A blank, and reported, if there is none.
Value resolve(const Reference& reference, const Place& used_at, const Scope& scope);

struct FieldUse {
    Reference reference;
    Place place;
    bool certain = true; ///< false if the field may come from somewhere further in, such as a table's rows
};

/// A table that a formula counts or adds up, and the fields that it reads there.
struct TableUse {
    std::string name;
    Strings fields;

    /// Whether it is that table or component, or a part of that board.
    [[nodiscard]] bool names(std::string_view component) const {
        return same_key(name, component) || same_key(name.substr(0, name.rfind('.')), component);
    }
};

/// The fields that a layer or a template reads.
struct FieldUses {
    std::vector<FieldUse> named;
    std::vector<TableUse> tables;
    bool row_number = false;
    bool any = false; ///< it draws further templates, which may read any field

    void add(const FieldUses& more);
    void make_uncertain();
    [[nodiscard]] bool reads(std::string_view column) const;
    /// Reports those that the scope lacks.
    void check(const Scope& scope) const;
};

} // namespace pb
