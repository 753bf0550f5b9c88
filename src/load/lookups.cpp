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

bool has_pieces(const Side& side, const Game& game) {
    return std::ranges::any_of(game.components, [&](const Component& component) {
        const auto* pieces = std::get_if<Pieces>(&component.content);
        return pieces != nullptr && std::ranges::any_of(pieces->rows.items, [&](const Row& row) {
                   return row.count > 0 && same_key(row.fields[column::side].text, side.name);
               });
    });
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
                                   say("a [lookup] list holds entries, each made of settings"),
                                   say(R"(write [lookup.side], and below it north = { colour = "blue" })"));
        }
        if (terrains.items.empty() || !same_key(lookup.key, column::terrain)) {
            game.lookups.push_back(lookup_of(lookup.key, lookup));
        }
    }
    loading.declares_sides = find_named(game.lookups, column::side) != nullptr;
    update_sides(game);
}

Lookup& ensure_lookup(std::string_view name, Game& game) {
    Lookup* known = find_named(game.lookups, name);
    return known != nullptr ? *known : game.lookups.emplace_back(Lookup{std::string(name), {}});
}

void update_sides(Game& game) {
    game.sides.clear();
    if (const Lookup* sides = find_named(game.lookups, column::side)) {
        std::ranges::transform(sides->entries, std::back_inserter(game.sides), side_of);
    }
}

void shade_sides(Game& game) {
    std::size_t in_play = 0;
    for (std::size_t n = 0; n < game.sides.size(); ++n) {
        Side& side = game.sides[n];
        side.light = (has_pieces(side, game) ? in_play++ : n) % 2 == 1;
        if (game.print.ink == Ink::mono) {
            ensure_lookup(column::side, game).entries[n].fields.set("mono", {side.light ? "white" : "black"});
        }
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
        ensure_lookup(column::side, game).entries.push_back(entry);
        game.sides.push_back(side_of(entry));
    }
}

} // namespace pb
