#include "load/lookups.h"

namespace pb {

namespace {

Lookup lookup_of(const std::string& name, const Node& table) {
    Lookup lookup{name, {}};
    for (const Node& entry : table.items) {
        lookup.entries.push_back({entry.key, fields_of(entry)});
    }
    return lookup;
}

Side side_of(const LookupEntry& entry) {
    const Value& colour = entry.fields[column::colour];
    return {entry.name, entry.fields[column::name].text, colour, parse_colour(colour.text)};
}

} // namespace

void read_lookups(const Node& lookups, const Node& terrains, Loading& loading) {
    Game& game = loading.game;
    if (!terrains.items.empty()) {
        Node both = terrains;
        merge(both, lookups[column::terrain]);
        game.lookups.push_back(lookup_of(std::string(column::terrain), both));
    }
    for (const Node& lookup : lookups.items) {
        const auto entry = std::ranges::find_if_not(lookup.items, &Node::is_table);
        if (!lookup.is_table() || entry != lookup.items.end()) {
            loading.problems.error("bad-value", lookup.is_table() ? entry->place : lookup.place,
                                   say("a lookup holds entries, each a table of keys"),
                                   say(R"(write [lookup.side], and below it north = { colour = "blue" })"));
        }
        if (terrains.items.empty() || !same_key(lookup.key, column::terrain)) {
            game.lookups.push_back(lookup_of(lookup.key, lookup));
        }
    }
    if (const Lookup* sides = find_named(game.lookups, column::side)) {
        loading.declares_sides = true;
        std::ranges::transform(sides->entries, std::back_inserter(game.sides), side_of);
    }
}

void add_usual_sides(const Rows& rows, Loading& loading) {
    Game& game = loading.game;
    for (const Row& row : rows.items) {
        const std::string& side = row.fields[column::side].text;
        if (loading.declares_sides || side.empty() || find_named(game.sides, side) != nullptr) {
            continue;
        }
        const LookupEntry entry{side, {{{std::string(column::colour), {to_hex(palette_colour(game.sides.size()))}}}}};
        Lookup* lookup = find_named(game.lookups, column::side);
        (lookup != nullptr ? *lookup : game.lookups.emplace_back(Lookup{std::string(column::side), {}}))
            .entries.push_back(entry);
        game.sides.push_back(side_of(entry));
    }
}

} // namespace pb
