// Finding things by the names that people give them.
#pragma once

#include "base/strings.h"

#include <algorithm>
#include <span>

namespace pb {

/// Names match in either case, and in British or American spelling.
bool same_key(std::string_view a, std::string_view b);

/// The item whose `name` that is, or null. The very same spelling wins.
template <class Items> auto* find_named(Items& items, std::string_view name) {
    auto found = std::ranges::find_if(items, [&](const auto& item) { return item.name == name; });
    if (found == items.end()) {
        found = std::ranges::find_if(items, [&](const auto& item) { return same_key(item.name, name); });
    }
    return found == items.end() ? nullptr : &*found;
}

template <class Items> Strings names_in(const Items& items) {
    Strings names;
    for (const auto& item : items) {
        names.emplace_back(item.name);
    }
    return names;
}

/// How one of a few values is written.
template <class T> struct Keyword {
    std::string_view name;
    T value;
};

/// The first of the keywords for that value.
template <class Keywords, class T> std::string keyword_for(const Keywords& keywords, T value) {
    const auto found = std::ranges::find(keywords, value, &Keyword<T>::value);
    return found == std::end(keywords) ? "" : std::string(found->name);
}

} // namespace pb
