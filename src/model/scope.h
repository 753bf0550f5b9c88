// Which fields can be seen at one point of a template.
#pragma once

#include "model/value.h"

namespace pb {

struct Game;
struct Totals;

struct LookupEntry {
    std::string name;
    Fields fields;
    Strings aliases = {}; ///< what a roster may call it in the game's languages, as `as_spoken` gives them
    bool absent = false;  ///< a side that the roster has no unit of, though it has two others
};

struct Lookup {
    std::string name;
    std::vector<LookupEntry> entries;

    /// By its name, or else by an alias. Null if there is none.
    [[nodiscard]] const LookupEntry* entry(std::string_view called) const;
    /// What a hint offers: those that are not absent, by the names that a roster may use.
    [[nodiscard]] Strings names_to_offer() const;
};
using Lookups = std::vector<Lookup>;

/// It also says where the problems go that filling in a field brings to light.
struct Scope {
    const Fields* shared = nullptr; ///< the game's own, which all others hide
    const Lookups* lookups = nullptr;
    Problems* problems = nullptr;
    const Game* game = nullptr; ///< for a formula that reads its tables or its files
    const Totals* totals = nullptr;
    const Fields* fields = nullptr;
    const Scope* outer = nullptr;

    /// A scope in which `more` hides the fields of this one. `more` must outlive it, and so must this scope, unless it
    /// is the game's own.
    [[nodiscard]] Scope with(const Fields& more) const {
        return {shared, lookups, problems, game, totals, &more, fields != nullptr ? this : nullptr};
    }
    [[nodiscard]] const Value* find(std::string_view name) const;
    /// The innermost row of a table, or null.
    [[nodiscard]] const Fields* row() const;
    void report_unknown(std::string_view name, const Place& place) const;
};

void warn_if_absent(const Value& side, const Lookup& sides, Problems& problems);

/// The form in which the words of a language are compared: in any case, with or without accents.
std::string as_spoken(std::string_view word);

/// The field that counts a repeated layer's drawings.
inline constexpr std::string_view repeat_index = "repeat.index";

/// Whether the program supplies the fields that start with this name and a dot.
bool is_built_in(std::string_view root);

} // namespace pb
