// Single values as the user wrote them, and rows of them.
#pragma once

#include "base/names.h"
#include "base/problem.h"

#include <optional>

namespace pb {

/// A cell or a text, with its place.
struct Value {
    std::string text;
    Place place = {};
    std::optional<double> number = {}; ///< if it is one, however `text` shows it

    [[nodiscard]] bool blank() const { return trimmed(text).empty(); }
    /// Anything but a blank, 0 or a word for no.
    [[nodiscard]] bool is_true() const { return !blank() && !is_one_of(folded(text), "false no nie non 0"); }
};

/// With the number that the text spells, if it spells one.
Value value_of(std::string text, const Place& place = {});
Value whole_number(std::size_t number, const Place& place = {});

/// A setting that later problems may point at.
template <class T> struct Written {
    T value{};
    Place place = {}; ///< its table's, if it was left out
    bool given = false;
};

/// A setting that only matters once it is used: a template may leave it to those that extend it.
template <class T> struct Needed {
    std::optional<T> value;
    std::shared_ptr<const Problem> lack;

    /// Null, and reported, if it was left out.
    const T* get(Problems& problems) const {
        if (!value && lack) {
            problems.add(*lack);
        }
        return value ? &*value : nullptr;
    }

    /// The same, for one that is needed at once.
    bool take(T& into, Problems& problems) {
        if (get(problems) != nullptr && value) {
            into = std::move(*value);
        }
        return value.has_value();
    }
};

struct Field {
    std::string name;
    Value value;
};

/// A row, an entry of a lookup, or any other values that `{name}` can read.
struct Fields {
    std::vector<Field> items;
    Place place = {};
    std::size_t number = 0; ///< of a row, among its table's, from 1
    std::size_t total = 0;  ///< of those rows

    [[nodiscard]] const Value* find(std::string_view name) const;
    [[nodiscard]] Value* find(std::string_view name);
    /// A blank if there is no such field.
    [[nodiscard]] const Value& operator[](std::string_view name) const;
    /// Adds the field, or replaces its value.
    void set(std::string name, Value value);
};

} // namespace pb
