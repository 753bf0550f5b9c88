// Which rows a `where` or a `when` picks.
#pragma once

#include "model/formula.h"

namespace pb {

/// The same text in any case, or the same number.
struct Equal {
    Phrase value;
    bool numeric = false; ///< it was written as a number, so "2.0" matches 2
};

/// Anything but a blank, 0 or a word for no.
struct Truth {
    bool wanted = true;
};

struct Range {
    std::optional<double> min;
    std::optional<double> max;
};

struct Condition {
    Reference field;
    Place place;
    std::vector<std::variant<Equal, Truth, Range>> any_of;
    bool negated = false; ///< the field must be none of those
};

struct Matcher {
    std::vector<Condition> conditions;
    Place place = {}; ///< its table's, if it was left out
    bool given = false;
    std::string text = {};           ///< for messages
    std::optional<Phrase> test = {}; ///< a formula, in place of conditions

    /// Whether the fields of `subject` meet every condition. The fields in the wanted values are those of `asker`.
    [[nodiscard]] bool matches(const Scope& subject, const Scope& asker) const;
    [[nodiscard]] bool matches(const Scope& scope) const { return matches(scope, scope); }
    [[nodiscard]] const Condition* on(std::string_view field) const;
    [[nodiscard]] bool reads(std::string_view field) const;
    /// Asks for just that text in the field.
    void demand(const Reference& field, const Value& value);
};

} // namespace pb
