// One change to a tree of values, and what it means apart from any file.
#pragma once

#include "edit/refusal.h"
#include "input/node.h"

namespace pb {

/// Keys, and for a list the number of an item from 1, as in `--set`.
using KeyPath = Strings;

struct Change {
    enum class Verb {
        set,    ///< makes any tables that the path lacks
        add,    ///< to a list; the path ends in the number that the new item is to have
        remove, ///< a table's entry or a list's item
        move    ///< a list's item
    };

    Verb verb = Verb::set;
    KeyPath path;
    Node value = {};
    std::size_t to = 0; ///< the number that a moved item is to have
};

KeyPath parent_of(KeyPath path);
KeyPath child_of(KeyPath path, std::string step);
/// `path` after its first `steps`, which `start` replaces.
KeyPath restarted(KeyPath start, const KeyPath& path, std::size_t steps);
bool starts_with(const KeyPath& path, const KeyPath& start);
/// The index, from 0, of the item that a step numbers. Refuses a step that numbers none of so many.
std::size_t index_among(const std::string& step, std::size_t count);
/// Refuses an index, from 0, in the same way.
template <class Items> auto& item_at(Items& items, std::size_t index) {
    return items[index_among(std::to_string(index + 1), items.size())];
}

const Node* node_at(const Node& tree, const KeyPath& path);
/// As much of the path as the tree has, with the keys spelt as they are there.
KeyPath known_part(const Node& tree, const KeyPath& path);
/// Of the innermost value that was written at that place, or whose key was.
std::optional<KeyPath> path_at(const Node& tree, const Place& place);

Node changed(Node tree, const Change& change);
/// Whatever the places, and the order of keys. A table with nothing in it is as good as none.
bool same_values(const Node& a, const Node& b);

/// Moves one item, and those between make room.
template <class Items> void move_item(Items& items, std::size_t from, std::size_t to) {
    auto item = std::move(items[from]);
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(from));
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(to), std::move(item));
}

} // namespace pb
