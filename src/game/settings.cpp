#include "game/settings.h"

#include "base/quantity.h"

#include <stdexcept>

namespace pb {
namespace {

constexpr const char* length_hint = R"(write millimetres as 12, or give a unit: "9pt", "2.5in", "50%")";

bool has_field(const Node& value) {
    return value.text.find('{') != std::string::npos || std::ranges::any_of(value.items, has_field);
}

bool is_blank(const Node& value) { return value.is_value() && trimmed(value.text).empty(); }

std::string shown(const Node& value) {
    return value.is_list() ? "this list" : value.is_table() ? "a table" : in_quotes(value.text);
}

} // namespace

const Option& Settings::option(std::string_view key) const {
    const Option* found = schema_->find(key);
    if (found == nullptr) {
        throw std::logic_error("the option " + std::string(key) + " is not declared for " + schema_->title);
    }
    return *found;
}

void Settings::reject(std::string_view key, const Node& value, const Message& hint) const {
    problems_->error("bad-value", value.place,
                     std::string(key) + " must be " + expected_form(option(key)) + ", not " + shown(value), hint);
}

bool Settings::require(std::string_view key, const std::string& example) const {
    if (!has(key)) {
        problems_->error("missing-key", table_->place, in_quotes(key) + " is missing here",
                         "add " + std::string(key) + " = " + example);
    }
    return has(key);
}

Node Settings::filled(const Node& value) const {
    return scope_ != nullptr ? interpolate(value, *scope_, *problems_) : value;
}

Node Settings::value(std::string_view key) const {
    const Node* found = table_->find(key);
    return found != nullptr ? filled(*found)
                            : Node::of_text(std::string(key), std::string(option(key).fallback), table_->place);
}

Node Settings::value_or_default(std::string_view key) const {
    Node found = value(key);
    if (is_blank(found)) {
        found.text = option(key).fallback;
    }
    return found;
}

std::vector<Node> Settings::values(std::string_view key) const {
    std::vector<Node> all;
    for (const Node* item : raw(key).each()) {
        all.push_back(filled(*item));
    }
    return all;
}

Strings Settings::texts(std::string_view key) const {
    Strings all;
    for (const Node& item : values(key)) {
        all.push_back(item.text);
    }
    return all;
}

std::string Settings::choice(std::string_view key) const {
    const Node found = value_or_default(key);
    std::string word = replaced(folded(found.text), "center", "centre");
    if (is_blank(found) || is_one_of(word, option(key).choices)) {
        return word;
    }
    reject(key, found, suggestion(word, split(option(key).choices, ' ')));
    return std::string(option(key).fallback);
}

bool Settings::flag(std::string_view key, bool if_blank) const {
    const Node found = value_or_default(key);
    const std::string word = folded(found.text);
    if (!is_blank(found) && !is_one_of(word, "true false yes no 1 0")) {
        reject(key, found, "write " + std::string(key) + " = true");
    }
    return word.empty() ? if_blank : is_one_of(word, "true yes 1");
}

double Settings::number(std::string_view key) const {
    const Node found = value_or_default(key);
    const auto parsed = parse_number(found.text);
    const bool share = option(key).type == Type::share;
    if (parsed && (share ? *parsed >= 0 && *parsed <= 1 : std::abs(*parsed) <= 1e6)) {
        return *parsed;
    }
    if (!is_blank(found)) {
        reject(key, found,
               share ? "write a share such as 0.5" : "write digits only, such as 2 or 1.5, up to a million");
    }
    return parse_number(option(key).fallback).value_or(0);
}

int Settings::count(std::string_view key) const {
    const Node found = value(key);
    const auto parsed = parse_count(found.text);
    if (!parsed && !is_blank(found)) {
        reject(key, found, "write 0, 1, 2 and so on");
    }
    return parsed.value_or(0);
}

double Settings::length_of(std::string_view key, const Node& value, double whole) const {
    const auto parsed = parse_length(value.text, whole);
    if (!parsed) {
        problems_->error("bad-value", value.place,
                         shown(value) + " is not a length, which " + std::string(key) + " needs", length_hint);
    }
    return parsed.value_or(1);
}

double Settings::length(std::string_view key, double whole) const {
    const Node found = value_or_default(key);
    if (is_blank(found)) {
        return 0;
    }
    const double mm = length_of(key, found, whole);
    const Type type = option(key).type;
    if ((type == Type::length && mm < 0) || (type == Type::extent && mm < 0.01)) {
        reject(key, found, length_hint);
        return 1;
    }
    return mm;
}

std::vector<double> Settings::lengths(std::string_view key, double whole) const {
    std::vector<double> all;
    for (const Node& item : values(key)) {
        all.push_back(is_blank(item) ? 0 : length_of(key, item, whole));
    }
    return all;
}

Point Settings::point_of(std::string_view key, const Node& value, Size whole) const {
    if (!value.is_list() || value.items.size() != 2) {
        reject(key, value, "a point is two lengths in brackets, such as [10, 5]");
        return {};
    }
    return {length_of(key, filled(value.items[0]), whole.width), length_of(key, filled(value.items[1]), whole.height)};
}

Point Settings::point(std::string_view key, Size whole) const {
    return has(key) ? point_of(key, raw(key), whole) : Point{};
}

Points Settings::points(std::string_view key, Size whole) const {
    Points all;
    for (const Node* item : raw(key).each()) {
        all.push_back(point_of(key, *item, whole));
    }
    return all;
}

Rect Settings::box(std::string_view key, const Rect& whole) const {
    if (!has(key)) {
        return whole;
    }
    const Node& found = raw(key);
    if (!found.is_list() || found.items.size() != 4) {
        reject(key, found, "write four lengths in brackets, such as [4, 4, 55, 10]");
        return whole;
    }
    const auto part = [&](std::size_t n) {
        return length_of(key, filled(found.items[n]), n % 2 == 0 ? whole.width : whole.height);
    };
    const Rect box{whole.x + part(0), whole.y + part(1), part(2), part(3)};
    if (box.width < 0 || box.height < 0) {
        problems_->error("bad-value", found.place, "this box has a negative width or height",
                         "a box is [x, y, width, height]");
        return whole;
    }
    return box;
}

Rect Settings::inset(std::string_view key, const Rect& box) const {
    const std::vector<double> by = lengths(key, box.size().shorter());
    if (by.size() == 3 || by.size() > 4) {
        reject(key, raw(key), "give one length, [down, across] or [top, right, bottom, left]");
    }
    if (by.empty()) {
        return box;
    }
    const auto side = [&](std::size_t n) { return by[n % by.size()]; };
    return {box.x + side(3), box.y + side(0), std::max(0.0, box.width - side(1) - side(3)),
            std::max(0.0, box.height - side(0) - side(2))};
}

std::optional<Size> Settings::size(std::string_view key) const {
    const Node found = value_or_default(key);
    if (is_blank(found)) {
        return std::nullopt;
    }
    std::optional<Size> size = parse_piece_size(found.text);
    if (found.is_list() && found.items.size() == 2) {
        const Point both = point(key);
        size = Size{both.x, both.y};
    } else if (const auto side = parse_length(found.text)) {
        size = Size{*side, *side};
    }
    if (!size || size->shorter() < 1) {
        const Strings names = piece_size_names();
        reject(key, found,
               did_you_mean(found.text, names)
                   .value_or("write [width, height], 1 mm at least, or " + in_words(suggestion(found.text, names))));
        return std::nullopt;
    }
    return size;
}

std::optional<Colour> Settings::colour_of(const Node& value) const {
    if (is_blank(value) || is_one_of(folded(value.text), "none transparent")) {
        return std::nullopt;
    }
    const auto colour = parse_colour(value.text);
    if (!colour) {
        const auto guess = did_you_mean(
            value.text, split("black white grey red green blue yellow orange purple brown pink gold navy", ' '));
        problems_->error("bad-colour", value.place, shown(value) + " is not a colour",
                         guess.value_or(R"(write six hex digits, such as "#24508f", or a name, such as "white")"));
    }
    return colour.value_or(black);
}

void Settings::check_value(const Option& option, const Node& value) const {
    const std::string_view key = option.name;
    const auto expect = [&](bool good, const std::string& form) {
        if (!good) {
            reject(key, value, "write " + std::string(key) + " = " + form);
        }
    };
    const Size large{10'000, 10'000}; // shares of it are positive after any subtraction
    switch (option.type) {
    case Type::text: return expect(value.is_value(), R"("...", or { en = "...", pl = "..." })");
    case Type::texts:
        return expect(!value.is_table() && std::ranges::all_of(value.items, &Node::is_value), R"(["...", "..."])");
    case Type::matcher:
    case Type::table: return expect(value.is_table(), "{ key = value }");
    case Type::tables:
        return expect(value.is_list() && std::ranges::all_of(value.items, &Node::is_table),
                      "[{ ... }, { ... }], or use a heading in double brackets");
    default: break;
    }
    if (has_field(value)) {
        return;
    }
    switch (option.type) {
    case Type::number:
    case Type::share: std::ignore = number(key); break;
    case Type::count: std::ignore = count(key); break;
    case Type::flag: std::ignore = flag(key); break;
    case Type::choice: std::ignore = choice(key); break;
    case Type::offset:
    case Type::length:
    case Type::extent: std::ignore = length(key, large.width); break;
    case Type::lengths: std::ignore = lengths(key, large.width); break;
    case Type::point: std::ignore = point(key, large); break;
    case Type::points: std::ignore = points(key, large); break;
    case Type::box: std::ignore = box(key, Rect::of(large)); break;
    case Type::size: std::ignore = size(key); break;
    case Type::colour: std::ignore = colour(key); break;
    case Type::paint: std::ignore = value.is_table() ? std::nullopt : colour(key); break;
    default: break;
    }
}

void Settings::check() const {
    if (!table_->is_table()) {
        problems_->error("bad-value", table_->place,
                         in_quotes(table_->key) + " must be a table of keys, not " + shown(*table_),
                         "give it a heading in single brackets, with its keys on the lines below");
        return;
    }
    for (const Node& entry : table_->items) {
        const Option* known = schema_->find(entry.key);
        if (known == nullptr) {
            problems_->error("unknown-key", entry.key_place, "unknown key " + in_quotes(entry.key),
                             suggestion(entry.key, schema_->names()));
        } else if (table_->find(known->name) != &entry) {
            problems_->error("duplicate-name", entry.key_place,
                             in_quotes(known->name) + " is given twice, in two spellings", "keep one");
        } else {
            check_value(*known, entry);
        }
    }
}

} // namespace pb
