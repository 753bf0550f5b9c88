// A tree of values that keeps the author's order and knows where each value was written.
#pragma once

#include "base/names.h"
#include "base/problem.h"
#include "base/strings.h"

namespace pb {

struct Node {
    enum class Kind { text, number, boolean, list, table };

    Kind kind = Kind::table;
    std::string key;  ///< its name in the table that holds it
    std::string text; ///< of any single value, numbers and booleans too
    std::vector<Node> items;
    Place place;
    Place key_place;
    std::optional<double> number = {}; ///< where the file holds one, whatever `text` shows it as

    static Node of_text(std::string key, std::string text, const Place& place = {});

    [[nodiscard]] bool is_table() const { return kind == Kind::table; }
    [[nodiscard]] bool is_list() const { return kind == Kind::list; }
    [[nodiscard]] bool is_value() const { return !is_table() && !is_list(); }
    /// The entry of a table, by `same_key`.
    [[nodiscard]] const Node* find(std::string_view name) const;
    [[nodiscard]] Node* find(std::string_view name);
    /// The entry, or an empty table.
    [[nodiscard]] const Node& operator[](std::string_view name) const;
    [[nodiscard]] Strings keys() const;
    /// A list's items, or a lone value as a list of one.
    [[nodiscard]] std::vector<const Node*> each() const;
    /// Adds the entry, or replaces the one with its key.
    Node& set(Node entry);
    void erase(std::string_view name);
};

/// A tree with `leaf` in the table that `keys` lead to.
Node nested(const Strings& keys, Node leaf);

/// The index, from 0, of the item that a key such as "2" numbers, if that is one of so many.
std::optional<std::size_t> index_of_item(const std::string& key, std::size_t count);

/// Lays `over` on `base`: tables key by key, anything else whole. On a list, the key "2" means its second item.
void merge(Node& base, const Node& over);

/// Gives `table` the entries of `other` that it lacks, but for the keys in `except`, which has spaces between them.
void add_missing(Node& table, const Node& other, std::string_view except = {});

/// Where the character at a byte `offset` of a quoted value stands in its file, with its own span.
Place place_within(const Node& value, std::size_t offset);

} // namespace pb
