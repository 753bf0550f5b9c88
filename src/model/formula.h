// Values that may depend on the row. Each is parsed once, and worked out for a scope by calling it.
#pragma once

#include "base/colour.h"
#include "model/calculation.h"

#include <functional>
#include <variant>

namespace pb {

/// A text with `{field}`s or `{= formula}`s in it.
struct Phrase {
    using Part = std::variant<std::string, Reference, Calculation>;

    Value written;                ///< the whole of it, if it has no parts
    std::vector<Part> parts = {}; ///< only if it has one of those
    bool given = false;

    [[nodiscard]] bool varies() const { return !parts.empty(); }
    [[nodiscard]] bool empty() const { return written.text.empty(); }
    [[nodiscard]] const Place& place() const { return written.place; }
    [[nodiscard]] bool calculates() const;
    [[nodiscard]] FieldUses uses() const;
    /// If it is nothing but one field or formula, it takes that one's place and number.
    Value operator()(const Scope& scope) const;
};

struct NamedPhrase {
    std::string name;
    Phrase phrase;
};

/// A value of any other type.
template <class T> struct Formula {
    struct Varying {
        Phrase phrase;
        std::function<T(const Value&, Problems&)> convert; ///< reports a cell that holds no such value
    };

    T constant{};
    std::shared_ptr<const Varying> varying = {};
    Place place = {}; ///< its table's, if it was left out
    bool given = false;

    T operator()(const Scope& scope) const {
        return varying ? varying->convert(varying->phrase(scope), *scope.problems) : constant;
    }
};

/// Nothing for a blank or "none".
using ColourFormula = Formula<std::optional<Colour>>;

} // namespace pb
