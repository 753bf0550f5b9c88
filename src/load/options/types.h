// The types that many tables share.
#pragma once

#include "load/options/type.h"
#include "model/measures.h"
#include "model/selection.h"

namespace pb {

/// A part of the tree that can only be read once more of the game is known.
struct Subtree {
    const Node* node = nullptr;

    explicit operator bool() const { return node != nullptr; }
    /// An empty table if it was left out.
    const Node& operator*() const;
    const Node* operator->() const { return &**this; }
};

namespace forms {
inline constexpr Form text{"a text", sentence("{0} must be a text, not {1}")};
inline constexpr Form texts{"a text or a list of texts", sentence("{0} must be a text or a list of texts, not {1}"),
                            Holds::various};
inline constexpr Form component{"a name", sentence("{0} must be a name, not {1}"), Holds::value, true};
inline constexpr Form number{"a number", sentence("{0} must be a number, not {1}")};
inline constexpr Form count{"a whole number", sentence("{0} must be a whole number, not {1}")};
inline constexpr Form choice{"one of", sentence("{0} cannot be {1}"), Holds::choice};
inline constexpr Form point{"[x, y]", sentence("{0} must be [x, y], not {1}"), Holds::list};
inline constexpr Form colour{"a colour", sentence("{0} must be a colour, not {1}")};
inline constexpr Form size{"a size", sentence("{0} must be a size, not {1}"), Holds::various};
inline constexpr Form table{"a table", sentence("{0} must be a table, not {1}"), Holds::table};
inline constexpr Form tables{"a list of tables", sentence("{0} must be a list of tables, not {1}"), Holds::tables};
inline constexpr Form named_tables{"a table", sentence("{0} must be a table, not {1}"), Holds::named_tables};
} // namespace forms

namespace types {

extern const Type<std::string> text;
extern const Type<Value> value; ///< a text with its place
extern const Type<std::vector<Value>> values;
extern const Type<Value> component; ///< the name of one, or of a table
extern const Type<Phrase> phrase;
extern const Type<std::vector<Phrase>> phrases;
extern const Type<std::vector<NamedPhrase>> named_phrases;
extern const Type<RowSource> row_source;
extern const Type<Matcher> matcher;
extern const Type<Allowed> allowed;

extern const Type<bool> flag;
extern const Type<double> number;
extern const Type<double> share;
extern const Type<int> count; ///< a blank is 0
Type<double> number_from(double least, double most, Sentence<0> hint);
Type<int> count_from(int least, int most, Sentence<0> hint);

extern const Type<std::optional<Colour>> colour; ///< nothing for a blank or "none"
extern const Type<Colour> colour_or_clear;

// Lengths that may be a share of their room: any, zero or more, and above zero.
extern const Type<Length> shift;
extern const Type<Length> length;
extern const Type<Length> extent;
// The last two where there is no room to take a share of.
extern const Type<double> length_mm;
extern const Type<double> extent_mm;
extern const Type<Point> point_mm;
extern const Type<Size> size;
extern const Type<Offset> point;
extern const Type<Box> box;
extern const Type<Insets> insets;
extern const Type<Dashes> dashes;
Type<std::vector<Offset>> points(int least);

/// The keywords must outlive every game.
template <class T, std::size_t count> constexpr Type<T> choice(const std::array<Keyword<T>, count>& keywords) {
    const auto parse = [](const Node& node, const Type<T>& type, const Asked& asked) -> std::optional<T> {
        if (const Keyword<T>* found = find_named(type.keywords, node.text)) {
            return found->value;
        }
        return asked.reject(node, suggestion(node.text, names_in(type.keywords)));
    };
    return {forms::choice, parse, false, nullptr, keywords};
}

Type<Subtree> subtree(const Form& form, SchemaOf inner = nullptr);

} // namespace types

RowSource row_source_named(const Value& name);

} // namespace pb
