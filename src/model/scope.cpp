#include "model/scope.h"

namespace pb {

std::string as_spoken(std::string_view word) { return replaced(without_accents(folded(word)), "\u00A0", " "); }

const LookupEntry* Lookup::entry(std::string_view called) const {
    if (const LookupEntry* named = find_named(entries, called)) {
        return named;
    }
    // A game's own entries follow the stock ones, and win.
    const auto found = std::find_if(entries.rbegin(), entries.rend(), [&](const LookupEntry& one) {
        return !one.aliases.empty() && std::ranges::count(one.aliases, as_spoken(called)) > 0;
    });
    return found == entries.rend() ? nullptr : &*found;
}

Strings Lookup::names_to_offer() const {
    Strings names;
    for (const LookupEntry& one : entries) {
        if (const Value& title = one.fields["name"]; !one.absent) {
            names.push_back(one.aliases.empty() || title.blank() ? one.name : title.text);
        }
    }
    return names;
}

void warn_if_absent(const Value& side, const Lookup& sides, Problems& problems) {
    if (const LookupEntry* entry = sides.entry(side.text); entry != nullptr && entry->absent && !is_stock(side.place)) {
        problems.warning("unknown-entry", side.place, say("no unit belongs to the side {0}", in_quotes(side.text)),
                         suggestion(side.text, sides.names_to_offer()));
    }
}

const Value* Scope::find(std::string_view name) const {
    for (const Scope* level = this; level != nullptr && level->fields != nullptr; level = level->outer) {
        if (const Value* found = level->fields->find(name)) {
            report_formula(found->place, *problems);
            return found;
        }
    }
    return shared->find(name);
}

const Fields* Scope::row() const {
    for (const Scope* level = this; level != nullptr && level->fields != nullptr; level = level->outer) {
        if (level->fields->number > 0) {
            return level->fields;
        }
    }
    return nullptr;
}

void Scope::report_unknown(std::string_view name, const Place& place) const {
    Strings known;
    const auto offer = [&](const Fields& some) {
        for (const Field& field : some.items) {
            const std::size_t dot = field.name.find('.');
            const bool one_of_many = &some == shared && dot != std::string::npos &&
                                     !name.starts_with(field.name.substr(0, dot)) &&
                                     !is_one_of(field.name.substr(0, dot), "game print");
            if (!one_of_many && std::ranges::count(known, field.name) == 0) {
                known.push_back(field.name);
            }
        }
    };
    for (const Scope* level = this; level != nullptr && level->fields != nullptr; level = level->outer) {
        offer(*level->fields);
    }
    offer(*shared);
    const bool looks_like_formula =
        name.find_first_of("(*+&<>") != std::string_view::npos && !closest_name(name, known);
    problems->error("unknown-field", place, say("there is no field {0}", in_quotes(name)),
                    looks_like_formula ? say("a formula starts with an equals sign, as in {0}", "{= cost * 2}")
                                       : suggestion(name, known));
}

bool is_built_in(std::string_view root) { return is_one_of(root, "game print word repeat"); }

} // namespace pb
