#include "game/schema.h"

#include "input/node.h"

#include <algorithm>

namespace pb {

const Option* Schema::find(std::string_view name) const {
    const auto found = std::ranges::find_if(options, [&](const Option& option) { return same_key(option.name, name); });
    return found != options.end() ? &*found : common != nullptr ? common->find(name) : nullptr;
}

Strings Schema::names() const {
    Strings all = common != nullptr ? common->names() : Strings{};
    for (const Option& option : options) {
        all.emplace_back(option.name);
    }
    return all;
}

std::string expected_form(const Option& option) {
    switch (option.type) {
    case Type::text: return "a text";
    case Type::texts: return "a text or a list of texts";
    case Type::number: return "a number";
    case Type::share: return "a number from 0 to 1";
    case Type::count: return "a whole number";
    case Type::flag: return "true or false";
    case Type::choice: return "one of " + joined(split(option.choices, ' '), ", ");
    case Type::offset: return "a length";
    case Type::length: return "a length, zero or more";
    case Type::extent: return "a length above zero";
    case Type::lengths: return "a length or a list of lengths";
    case Type::point: return "[x, y]";
    case Type::points: return "a list of [x, y]";
    case Type::box: return "[x, y, width, height]";
    case Type::size: return "a size";
    case Type::colour: return "a colour";
    case Type::paint: return "a colour or a gradient";
    case Type::matcher: return "{ field = value }";
    case Type::table: return "a table";
    case Type::tables: return "a list of tables";
    case Type::any: break;
    }
    return "see its meaning";
}

} // namespace pb
