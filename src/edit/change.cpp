#include "edit/change.h"

#include <utility>

namespace pb {
namespace {

const Node* step_into(const Node& node, const std::string& step) {
    if (!node.is_list()) {
        return node.find(step);
    }
    const auto index = index_of_item(step, node.items.size());
    return index ? &node.items[*index] : nullptr;
}

std::string step_to(const Node& holder, const Node& item) {
    return holder.is_list() ? std::to_string(&item - holder.items.data() + 1) : item.key;
}

bool is_same_place(const Place& a, const Place& b) {
    return a.line == b.line && a.column == b.column && a.file && b.file && a.file->path == b.file->path;
}

/// A problem in a formula has the place of its own letter.
bool lies_in_text(const Place& place, const Node& node) {
    Place start = place;
    start.column = node.place.column;
    return node.kind == Node::Kind::text && is_same_place(start, node.place) && place.column > start.column &&
           std::cmp_less_equal(place.column - start.column, character_count(node.text));
}

bool is_hollow(const Node& node) { return node.is_table() && std::ranges::all_of(node.items, is_hollow); }

Node& made_at(Node& tree, const KeyPath& path) {
    Node* node = &tree;
    for (const std::string& step : path) {
        if (node->is_value()) {
            throw EditRefusal{say("{0} is a single value, so it has no {1}", in_quotes(node->key), in_quotes(step))};
        }
        if (node->is_list()) {
            node = &node->items[index_among(step, node->items.size())];
        } else if (Node* known = node->find(step)) {
            node = known;
        } else {
            node = &node->items.emplace_back();
            node->key = step;
        }
    }
    return *node;
}

/// A lone value stands for a list of one, wherever a game has a list.
void make_list(Node& node) {
    std::vector<Node> items;
    for (const Node* item : node.each()) {
        items.push_back(*item);
    }
    node = {Node::Kind::list, node.key, "", std::move(items), node.place, node.key_place};
}

} // namespace

KeyPath parent_of(KeyPath path) {
    path.resize(path.empty() ? 0 : path.size() - 1);
    return path;
}

KeyPath child_of(KeyPath path, std::string step) {
    path.push_back(std::move(step));
    return path;
}

KeyPath restarted(KeyPath start, const KeyPath& path, std::size_t steps) {
    start.insert(start.end(), path.begin() + static_cast<std::ptrdiff_t>(steps), path.end());
    return start;
}

bool starts_with(const KeyPath& path, const KeyPath& start) {
    return path.size() >= start.size() && std::equal(start.begin(), start.end(), path.begin());
}

std::size_t index_among(const std::string& step, std::size_t count) {
    if (const auto index = index_of_item(step, count)) {
        return *index;
    }
    throw EditRefusal{say("this list has no place {0}", in_quotes(step))};
}

const Node* node_at(const Node& tree, const KeyPath& path) {
    const Node* node = &tree;
    for (std::size_t n = 0; node != nullptr && n < path.size(); ++n) {
        node = step_into(*node, path[n]);
    }
    return node;
}

KeyPath known_part(const Node& tree, const KeyPath& path) {
    KeyPath known;
    const Node* node = &tree;
    for (const std::string& step : path) {
        const Node* next = step_into(*node, step);
        if (next == nullptr) {
            break;
        }
        known.push_back(step_to(*node, *next));
        node = next;
    }
    return known;
}

std::optional<KeyPath> path_at(const Node& tree, const Place& place) {
    for (const Node& item : tree.items) {
        if (const auto rest = path_at(item, place)) {
            return restarted({step_to(tree, item)}, *rest, 0);
        }
    }
    const bool here =
        is_same_place(tree.place, place) || is_same_place(tree.key_place, place) || lies_in_text(place, tree);
    return here ? std::optional(KeyPath{}) : std::nullopt;
}

Node changed(Node tree, const Change& change) {
    const bool needs_a_value = change.verb == Change::Verb::remove || change.verb == Change::Verb::move;
    if (change.path.empty() || (needs_a_value && node_at(tree, change.path) == nullptr)) {
        throw EditRefusal{say("there is no setting {0}", in_quotes(joined(change.path, ".")))};
    }
    if (change.verb == Change::Verb::set) {
        Node& node = made_at(tree, change.path);
        std::string key = node.key;
        node = change.value;
        node.key = std::move(key);
        return tree;
    }
    Node& holder = made_at(tree, parent_of(change.path));
    std::vector<Node>& items = holder.items;
    const std::string& last = change.path.back();
    if (change.verb == Change::Verb::remove) {
        items.erase(items.begin() + (step_into(holder, last) - items.data()));
    } else if (change.verb == Change::Verb::move) {
        const std::size_t count = holder.is_list() ? items.size() : 0;
        move_item(items, index_among(last, count), index_among(std::to_string(change.to), count));
    } else {
        const std::size_t index = index_among(last, change.path.size() > 1 ? holder.each().size() + 1 : 0);
        make_list(holder);
        items.insert(items.begin() + static_cast<std::ptrdiff_t>(index), change.value);
    }
    return tree;
}

bool same_values(const Node& a, const Node& b) {
    if (a.kind != b.kind || a.text != b.text) {
        return false;
    }
    if (!a.is_table()) {
        return std::ranges::equal(a.items, b.items, same_values);
    }
    const auto has_its_like = [&](const Node& entry) { return same_values(entry, b[entry.key]); };
    const auto is_nothing_new = [&](const Node& entry) { return a.find(entry.key) != nullptr || is_hollow(entry); };
    return std::ranges::all_of(a.items, has_its_like) && std::ranges::all_of(b.items, is_nothing_new);
}

} // namespace pb
