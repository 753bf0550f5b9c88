#include "input/node.h"

#include "input/spans.h"

#include <algorithm>
#include <charconv>

namespace pb {
namespace {

/// Walks a string literal in its source, one character of the value at a time.
class LiteralWalker {
public:
    explicit LiteralWalker(const Place& start) : text_(start.file->text) {
        const std::vector<std::size_t>& lines = start.file->line_starts;
        at_ = lines[std::min(static_cast<std::size_t>(std::max(start.line, 1)), lines.size()) - 1];
        for (int column = 1; column < start.column && !rest().starts_with('\n'); ++column) {
            at_ += first_character_bytes(rest());
        }
        escapes_ = rest().starts_with('"');
        if (rest().starts_with(R"(""")") || rest().starts_with("'''")) {
            at_ += 3;
            at_ += rest().starts_with('\n') ? 1 : 0;
        } else if (escapes_ || rest().starts_with('\'')) {
            ++at_;
        }
    }

    /// Steps over a character, and gives what it was written as.
    TextSpan next() {
        while (escapes_ && rest().starts_with('\\') && rest().find_first_of(blanks, 1) == 1) { // joins two lines
            at_ = std::min(text_.find_first_not_of(blanks, at_ + 1), text_.size());
        }
        const std::size_t begin = at_;
        at_ = std::min(at_ + written_bytes(), text_.size());
        return {begin, at_};
    }

private:
    static constexpr std::string_view blanks = " \t\n";

    [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }

    [[nodiscard]] std::size_t written_bytes() const {
        if (!escapes_ || !rest().starts_with('\\')) {
            return first_character_bytes(rest());
        }
        if (rest().starts_with("\\u")) {
            return std::string_view("\\u0000").size();
        }
        return rest().starts_with("\\U") ? std::string_view("\\U00000000").size() : 2;
    }

    std::string_view text_;
    std::size_t at_ = 0;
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

std::optional<std::size_t> index_of_item(const std::string& key, std::size_t count) {
    std::size_t number = 0;
    const char* end = key.data() + key.size();
    const bool valid = std::from_chars(key.data(), end, number).ptr == end && number >= 1 && number <= count;
    return valid ? std::optional(number - 1) : std::nullopt;
}

void merge(Node& base, const Node& over) {
    const auto numbers_an_item = [&](const Node& entry) {
        return index_of_item(entry.key, base.items.size()).has_value();
    };
    if (base.is_list() && over.is_table() && std::ranges::all_of(over.items, numbers_an_item)) {
        for (const Node& entry : over.items) {
            merge(base.items[index_of_item(entry.key, base.items.size()).value_or(0)], entry);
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

void add_missing(Node& table, const Node& other, std::string_view except) {
    for (const Node& entry : other.items) {
        if (table.find(entry.key) == nullptr && !is_one_of(folded(entry.key), except)) {
            table.items.push_back(entry);
        }
    }
}

Place place_within(const Node& value, std::size_t offset) {
    if (!value.place.file || !value.place.file->sheet.empty()) {
        return value.place;
    }
    LiteralWalker walker(value.place);
    for (std::size_t left = character_count(std::string_view(value.text).substr(0, offset)); left > 0; --left) {
        walker.next();
    }
    const TextSpan span = walker.next();
    return with_span(place_at(value.place.file, span.begin), span);
}

} // namespace pb
