// What the declarations of options say about a table, for the reference, the JSON Schema and translation.
#pragma once

#include "base/message.h"

namespace pb {

/// The outward shape of a value.
enum class Holds {
    value,
    choice,
    flag,
    list,
    various,      ///< more than one of these, which its type tells apart
    table,        ///< with declared keys, or any
    test,         ///< a table of conditions, or a formula
    tables,       ///< a list of those
    named_tables, ///< a table of those
    lookups,      ///< a table of tables of those
};

/// What values of a type look like, in words.
struct Form {
    std::string_view description;
    Sentence<2> complaint; ///< about a key and its value
    Holds holds = Holds::value;
    bool refers = false; ///< it names components or tables, which are therefore read first
};

struct Schema;
using SchemaOf = const Schema& (*)();

struct Option {
    std::string_view name;
    Form form;
    std::string_view fallback;
    std::string_view help;
    Strings choices;
    SchemaOf inner = nullptr;
};

struct Schema {
    struct Variant {
        Strings names;
        SchemaOf schema;
    };

    std::string title;
    std::string_view id = {}; ///< of one that is used in many places, or in itself
    std::vector<Option> options = {};
    SchemaOf common = nullptr;          ///< whose options also apply
    std::vector<Variant> variants = {}; ///< of which its `type` chooses one
    bool open = false;                  ///< it takes other keys too
    SchemaOf others = nullptr;          ///< what those may hold, if they are tables

    /// Its own, or those that it has in common with others.
    [[nodiscard]] const Option* find(std::string_view name) const;
};

} // namespace pb
