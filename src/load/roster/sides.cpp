// The sides of a roster: their ids, colours and marks.
#include "load/lookups.h"
#include "load/roster/roster.h"

#include <numbers>

namespace pb {
namespace {

/// A row's side is given its id. One that the game does not know is added.
void settle_side(Fields& row, Lookup& sides, Problems& problems) {
    Value* side = row.find(column::side);
    if (side == nullptr || side->blank()) {
        return;
    }
    if (sides.entry(side->text) == nullptr) {
        const bool coloured = !row[column::side_colour].blank() || !row[column::colour].blank();
        if (const auto meant = coloured ? std::nullopt : likely_slip(side->text, names_for_entries(sides))) {
            problems.error(
                "unknown-entry", side->place, say("there is no side {0}", in_quotes(side->text)),
                say("did you mean {0}? If this is a new side, give it a colour in this row", in_quotes(*meant)));
        }
        const Value name{capitalised(trimmed(side->text)), side->place};
        sides.entries.push_back(
            {folded(side->text), {{{std::string(column::name), name}}, row.place}, {as_spoken(side->text)}});
        if (!row[column::colour].blank() && row[column::side_colour].blank()) {
            sides.entries.back().fields.set(std::string(column::colour), row[column::colour]);
        }
    }
    side->text = sides.entry(side->text)->name;
}

/// A row may colour its whole side, unless the game's own files do.
void take_side_colour(const Fields& row, Lookup& sides, const Vocabulary& vocabulary, Problems& problems) {
    Value colour = row[column::side_colour];
    LookupEntry* side = find_named(sides.entries, row[column::side].text);
    if (colour.blank() || side == nullptr) {
        return;
    }
    if (const std::string known = vocabulary.meaning("colour_", colour.text); !known.empty()) {
        colour.text = known;
    }
    const Value& earlier = side->fields[column::colour];
    if (!parse_colour(colour.text)) {
        problems.error("bad-value", colour.place, say("there is no colour {0}", in_quotes(colour.text)),
                       suggestion(colour.text, vocabulary.usual_names("colour_")));
    } else if (earlier.blank() || is_stock(earlier.place)) {
        side->fields.set(std::string(column::colour), colour);
    } else if (parse_colour(earlier.text) != parse_colour(colour.text)) {
        problems.warning("bad-value", colour.place,
                         say("this side already has another colour ({0})", file_and_line(earlier.place)),
                         say("give a side its colour once"));
    }
}

/// Its direction is the hue, and its length how far that is from grey.
Point chroma_of(Colour colour) {
    return {colour.red - (colour.green + colour.blue) / 2, (colour.green - colour.blue) * std::numbers::sqrt3 / 2};
}

/// Near each other, or two shades of one hue, which players would call by one name.
bool look_alike(Colour one, Colour other) {
    constexpr double least_distance = 0.28;
    constexpr double least_between_shades = 0.4;
    constexpr double same_hue = 0.87; // the cosine of 30°
    const Point a = chroma_of(one);
    const Point b = chroma_of(other);
    const bool shades = a.x * b.x + a.y * b.y > same_hue * std::hypot(a.x, a.y) * std::hypot(b.x, b.y);
    return std::hypot(one.red - other.red, one.green - other.green, one.blue - other.blue) <
           (shades ? least_between_shades : least_distance);
}

/// A colour that a row has chosen displaces a stock one like it.
void drop_displaced_colours(const Rows& rows, const std::vector<LookupEntry*>& in_play) {
    for (const Row& row : rows.items) {
        const auto owner = std::ranges::find(in_play, row.fields[column::side].text, &LookupEntry::name);
        const auto chosen = owner == in_play.end() || row.fields[column::side_colour].blank()
                                ? std::nullopt
                                : parse_colour((*owner)->fields[column::colour].text);
        for (LookupEntry* side : in_play) {
            const Value& usual = side->fields[column::colour];
            if (const auto colour = parse_colour(usual.text);
                chosen && colour && is_stock(usual.place) && look_alike(*chosen, *colour)) {
                side->fields.set(std::string(column::colour), {});
            }
        }
    }
}

/// The first of the usual colours that is not like any of those.
Colour unlike_any(const std::vector<Colour>& taken) {
    constexpr std::size_t usual_colours = 8;
    for (std::size_t n = 0; n < usual_colours; ++n) {
        const Colour colour = palette_colour(n);
        if (std::ranges::none_of(taken, [&](Colour other) { return look_alike(colour, other); })) {
            return colour;
        }
    }
    return palette_colour(taken.size());
}

/// Gives a colour and a mark of its own to each side in play that lacks one.
void tell_apart(const std::vector<LookupEntry*>& in_play) {
    constexpr std::array marks_by_plainness{3U, 2U, 4U, 5U, 6U, 1U}; // the star is last, as objectives have one too
    std::vector<Colour> colours;
    std::set<std::string> marks;
    for (const LookupEntry* side : in_play) {
        if (const auto colour = parse_colour(side->fields[column::colour].text)) {
            colours.push_back(*colour);
        }
        marks.insert(side->fields[column::mark].text);
    }
    for (LookupEntry* side : in_play) {
        if (side->fields[column::colour].blank()) {
            side->fields.set(std::string(column::colour), {to_hex(colours.emplace_back(unlike_any(colours)))});
        }
        for (std::size_t n = 0; side->fields[column::mark].blank(); ++n) {
            const Value mark = whole_number(n < marks_by_plainness.size() ? marks_by_plainness.at(n) : n + 1);
            if (marks.insert(mark.text).second) {
                side->fields.set(std::string(column::mark), mark);
            }
        }
    }
}

/// A stock field that names a side, such as the one that starts, cannot mean one that is not in this battle.
void keep_fields_in_play(const Lookup& sides, const std::vector<LookupEntry*>& in_play, Fields& fields) {
    for (Field& field : fields.items) {
        const LookupEntry* named = is_stock(field.value.place) ? find_named(sides.entries, field.value.text) : nullptr;
        if (named != nullptr && !in_play.empty() && std::ranges::count(in_play, named) == 0) {
            field.value.text = in_play.front()->name;
        }
    }
}

/// A row without a side, or a third side, is more often a slip than not.
void report_odd_sides(const Rows& rows, const std::vector<LookupEntry*>& in_play, Problems& problems) {
    for (const Row& row : rows.items) {
        if (row.fields[column::side].blank() && !in_play.empty() && row.fields.find(column::start_hexes) != nullptr) {
            problems.warning("bad-value", row.fields.place, say("this unit has no side"),
                             say("write its side in every row, or merge those cells"));
        }
    }
    if (!in_play.empty() && in_play.size() != 2) {
        Strings names;
        for (const LookupEntry* side : in_play) {
            names.push_back(
                in_quotes(side->fields[column::name].blank() ? side->name : side->fields[column::name].text));
        }
        problems.add({Severity::note, "sides", rows.items.front().fields.place,
                      say_count(names.size(), "this table has {n} side: {0}", "this table has {n} sides: {0}",
                                joined(names, ", ")),
                      say("a battle usually has two; list both on one sheet, and spell each alike in all its rows")});
    }
}

} // namespace

void enlist_sides(Rows& rows, const Vocabulary& vocabulary, const Loading& loading) {
    Lookup& sides = ensure_lookup(column::side, loading.game);
    for (Row& row : rows.items) {
        settle_side(row.fields, sides, loading.problems);
        take_side_colour(row.fields, sides, vocabulary, loading.problems);
    }
    std::vector<LookupEntry*> in_play;
    for (const Row& row : rows.items) {
        LookupEntry* side = find_named(sides.entries, row.fields[column::side].text);
        if (side != nullptr && std::ranges::count(in_play, side) == 0) {
            in_play.push_back(side);
        }
    }
    report_odd_sides(rows, in_play, loading.problems);
    for (LookupEntry& side : sides.entries) {
        side.absent = in_play.size() > 1 && std::ranges::count(in_play, &side) == 0;
    }
    drop_displaced_colours(rows, in_play);
    tell_apart(in_play);
    keep_fields_in_play(sides, in_play, loading.game.fields);
    for (const Node& field : loading.draft.tree["fields"].items) {
        warn_if_absent(value_of(field), sides, loading.problems);
    }
    update_sides(loading.game);
}

} // namespace pb
