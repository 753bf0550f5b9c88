#include "model/value.h"

#include "base/quantity.h"

namespace pb {

Value value_of(std::string text, const Place& place) {
    constexpr std::size_t longest_number = 40;
    const auto number = text.size() <= longest_number ? parse_number(text) : std::nullopt;
    return {std::move(text), place, number};
}

Value whole_number(std::size_t number, const Place& place) {
    return {std::to_string(number), place, static_cast<double>(number)};
}

const Value* Fields::find(std::string_view name) const {
    const Field* field = find_named(items, name);
    return field != nullptr ? &field->value : nullptr;
}

Value* Fields::find(std::string_view name) {
    Field* field = find_named(items, name);
    return field != nullptr ? &field->value : nullptr;
}

const Value& Fields::operator[](std::string_view name) const {
    static const Value blank;
    const Value* found = find(name);
    return found != nullptr ? *found : blank;
}

void Fields::set(std::string name, Value value) {
    if (Value* known = find(name)) {
        *known = std::move(value);
    } else {
        items.push_back({std::move(name), std::move(value)});
    }
}

} // namespace pb
