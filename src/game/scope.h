// What `{field}` means at one point of a template.
#pragma once

#include "input/node.h"

namespace pb {

struct Scope {
    const Node* fields = nullptr;
    const Node* lookups = nullptr;
    const Scope* outer = nullptr;

    /// A scope in which `more` hides the fields of this one. Both must outlive it.
    [[nodiscard]] Scope with(const Node& more) const { return {&more, lookups, this}; }
    [[nodiscard]] const Node* find(std::string_view name) const;
    [[nodiscard]] Strings names() const;
};

/// The value of `field`, `field.key` or `field.key|fallback`, placed where that value was written.
Node resolve(std::string_view reference, const Place& used_at, const Scope& scope, Problems& problems);

/// The value with each `{field}` filled in. If it is nothing but one field, it takes that field's place.
Node interpolate(const Node& value, const Scope& scope, Problems& problems);

/// Each `{reference}` in a text, without its fallback.
Strings fields_in(std::string_view text);

/// Reports the fields that `value`, or anything in it, names and `scope` lacks.
void check_fields(const Node& value, const Scope& scope, Problems& problems);

/// Whether every field of `matcher` has the value, one of the values, or a number in `{ min, max }`.
bool matches(const Node& matcher, const Scope& scope, Problems& problems);

/// A row's name or title, or else its first words.
std::string name_of_row(const Node& row);

/// How messages know a row: by its name and its line.
std::string describe_row(const Node& row);

} // namespace pb
