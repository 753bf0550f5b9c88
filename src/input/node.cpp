#include "input/node.h"

#include <algorithm>
#include <charconv>

namespace pb {
namespace {

Node* numbered_item(Node& list, const std::string& key) {
    std::size_t number = 0;
    const bool digits = std::from_chars(key.data(), key.data() + key.size(), number).ptr == key.data() + key.size();
    return digits && number >= 1 && number <= list.items.size() ? &list.items[number - 1] : nullptr;
}

/// Walks a string literal in its source, one character of the value at a time.
class LiteralWalker {
public:
    explicit LiteralWalker(const Place& start) : place_(start), line_(characters(start.file->line(start.line))) {
        const char32_t quote = peek(0);
        escapes_ = quote == '"';
        const bool multi_line = peek(1) == quote && peek(2) == quote;
        if (quote == '"' || quote == '\'') {
            place_.column += multi_line ? 3 : 1;
        }
        if (multi_line && peek(0) == '\n') {
            step();
        }
    }

    void skip_character() {
        const int width = !escapes_ || peek(0) != '\\' ? 1 : peek(1) == 'u' ? 6 : peek(1) == 'U' ? 10 : 2;
        for (int n = 0; n < width; ++n) {
            step();
        }
    }

    [[nodiscard]] const Place& place() const { return place_; }

private:
    [[nodiscard]] char32_t peek(int ahead) const {
        const auto at = static_cast<std::size_t>(place_.column - 1) + static_cast<std::size_t>(ahead);
        return at < line_.size() ? line_[at] : U'\n';
    }

    void step() {
        if (peek(0) == '\n') {
            line_ = characters(place_.file->line(++place_.line));
            place_.column = 0;
        }
        ++place_.column;
    }

    Place place_;
    std::u32string line_;
    bool escapes_ = false;
};

} // namespace

Node Node::of_text(std::string key, std::string text, const Place& place) {
    return {Kind::text, std::move(key), std::move(text), {}, place, place};
}

const Node* Node::find(std::string_view name) const {
    if (!is_table()) {
        return nullptr;
    }
    auto found = std::ranges::find(items, name, &Node::key);
    if (found == items.end()) {
        found = std::ranges::find_if(items, [&](const Node& item) { return same_key(item.key, name); });
    }
    return found == items.end() ? nullptr : &*found;
}

Node* Node::find(std::string_view name) { return const_cast<Node*>(static_cast<const Node&>(*this).find(name)); }

const Node& Node::operator[](std::string_view name) const {
    static const Node nothing;
    const Node* found = find(name);
    return found != nullptr ? *found : nothing;
}

Strings Node::keys() const {
    Strings all;
    for (const Node& item : items) {
        all.push_back(item.key);
    }
    return all;
}

std::vector<const Node*> Node::each() const {
    if (!is_list()) {
        return is_table() && items.empty() ? std::vector<const Node*>{} : std::vector{this};
    }
    std::vector<const Node*> all;
    for (const Node& item : items) {
        all.push_back(&item);
    }
    return all;
}

Node& Node::set(Node entry) {
    Node* known = find(entry.key);
    return known != nullptr ? *known = std::move(entry) : items.emplace_back(std::move(entry));
}

void Node::erase(std::string_view name) {
    std::erase_if(items, [&](const Node& item) { return same_key(item.key, name); });
}

Node nested(const Strings& keys, Node leaf) {
    for (std::size_t n = keys.size() + 1; n-- > 0;) {
        Node table{Node::Kind::table, n > 0 ? keys[n - 1] : "", "", {}, leaf.place, leaf.place};
        table.items.push_back(std::move(leaf));
        leaf = std::move(table);
    }
    return leaf;
}

void merge(Node& base, const Node& over) {
    const auto numbers_an_item = [&](const Node& entry) { return numbered_item(base, entry.key) != nullptr; };
    if (base.is_list() && over.is_table() && std::ranges::all_of(over.items, numbers_an_item)) {
        for (const Node& entry : over.items) {
            merge(*numbered_item(base, entry.key), entry);
        }
    } else if (base.is_table() && over.is_table()) {
        if (!base.place.file || base.place.file->stock) {
            base.place = over.place;
            base.key_place = over.key_place;
        }
        for (const Node& entry : over.items) {
            if (Node* known = base.find(entry.key)) {
                merge(*known, entry);
            } else {
                base.items.push_back(entry);
            }
        }
    } else {
        base = over;
    }
}

Place place_within(const Node& value, std::size_t offset) {
    if (!value.place.file) {
        return value.place;
    }
    LiteralWalker walker(value.place);
    for (std::size_t left = character_count(std::string_view(value.text).substr(0, offset)); left > 0; --left) {
        walker.skip_character();
    }
    return walker.place();
}

} // namespace pb
