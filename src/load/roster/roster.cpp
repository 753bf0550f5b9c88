#include "load/roster/roster.h"

#include "load/components/quantities.h"
#include "load/lookups.h"

namespace pb {
namespace {

/// Lets each entry be called by its `name`, in any language that this was written in.
void add_aliases(Lookup& lookup, const Loading& loading) {
    const Node& written = loading.draft.written->tree["lookup"][lookup.name];
    for (LookupEntry& entry : lookup.entries) {
        entry.aliases.push_back(as_spoken(entry.name));
        if (const Value& name = entry.fields[column::name]; !name.blank()) {
            entry.aliases.push_back(as_spoken(name.text));
        }
        for (const Node& translation : written[entry.name][column::name].items) {
            entry.aliases.push_back(as_spoken(translation.text));
        }
    }
}

/// Whether the game works the field out for itself, from columns of its own.
bool is_own_field(const Roster& roster, std::string_view key) {
    const Node* field = roster.fields.find(key);
    return field != nullptr && !is_stock(field->place) && field->text.find('{') != std::string::npos;
}

/// A column that is not understood would leave its units with the usual numbers.
void warn_of_misspelt_headings(const Rows& rows, const Vocabulary& vocabulary, Problems& problems) {
    const Fields& first = rows.items.front().fields;
    for (const std::string& heading : rows.columns) {
        const auto meant = likely_slip(heading, vocabulary.names("heading_"));
        const std::string key = meant ? vocabulary.meaning("heading_", *meant) : "";
        if (meant && vocabulary.meaning("heading_", heading).empty() && !same_key(heading, key) &&
            first.find(key) == nullptr && first.find(replaced(key, "_", " ")) == nullptr) {
            problems.warning("unknown-field", first[heading].place,
                             say("the column {0} is not used, as its heading is not known", in_quotes(heading)),
                             did_you_mean(heading, {vocabulary.heading(key)}).value_or(suggestion(heading, {*meant})));
        }
    }
}

/// Adds a column under the program's own name for each that has one in the game's languages.
void add_usual_columns(Rows& rows, const Roster& roster, const Vocabulary& vocabulary, Problems& problems) {
    for (Row& row : rows.items) {
        for (const Field& cell : std::vector(row.fields.items)) {
            const std::string key = vocabulary.meaning("heading_", cell.name);
            if (!key.empty() && row.fields[key].blank() && !is_own_field(roster, key)) {
                row.fields.set(key, cell.value);
            }
        }
    }
    warn_of_misspelt_headings(rows, vocabulary, problems);
}

/// Where headings were translated, any other is likelier a wrong word than a field for a template of the game's own.
void note_other_headings(const Rows& rows, const Roster& roster, const Vocabulary& vocabulary, Problems& problems) {
    const auto is_translated = [&](const std::string& heading) {
        const std::string key = vocabulary.meaning("heading_", heading);
        return !key.empty() && !same_key(key, heading);
    };
    if (std::ranges::none_of(rows.columns, is_translated)) {
        return;
    }
    const Fields& first = rows.items.front().fields;
    for (const std::string& heading : rows.columns) {
        if (vocabulary.meaning("heading_", heading).empty() && !is_quantity_heading(heading) &&
            roster.fields.find(heading) == nullptr && !likely_slip(heading, vocabulary.names("heading_"))) {
            problems.add({Severity::note, "header", first_own({first[heading].place, first.place}),
                          say("the ready-made rules do not read the column {0}", in_quotes(heading)),
                          say("they read these: {0}", joined(vocabulary.usual_names("heading_"), ", "))});
        }
    }
}

/// A table must say whose units they are, and of what type. One that does not gets blanks, and this one error.
void require_needed_columns(Rows& rows, const Roster& roster, const Vocabulary& vocabulary, Problems& problems) {
    bool complete = true;
    for (const std::string_view key : {column::side, column::type}) {
        const auto has_it = [&](const Row& row) { return row.fields.find(key) != nullptr; };
        if (roster.fields.find(key) == nullptr && std::ranges::none_of(rows.items, has_it)) {
            complete = false;
            rows.items.front().fields.set(std::string(key), {});
        }
    }
    if (!complete) {
        problems.error("missing-key", first_own({rows.items.front().fields.place, roster.place}),
                       say("a table of forces needs the columns {0} and {1}",
                           in_quotes(vocabulary.heading(column::side)), in_quotes(vocabulary.heading(column::type))),
                       say("write those headings in the row above the units"));
    }
}

} // namespace

std::optional<std::string> likely_slip(const std::string& name, const Strings& known) {
    Strings alike = known; // Prussians are no slip for Russians
    std::erase_if(alike,
                  [&](const std::string& one) { return !as_spoken(one).starts_with(as_spoken(name).substr(0, 1)); });
    return closest_name(name, alike);
}

Strings names_for_entries(const Lookup& lookup) {
    Strings names;
    for (const LookupEntry& entry : lookup.entries) {
        if (const Value& name = entry.fields[column::name]; !name.blank()) {
            names.push_back(name.text);
        }
        std::ranges::copy(entry.aliases, std::back_inserter(names));
    }
    return names;
}

void enlist(Rows& rows, const Roster& roster, const Loading& loading) {
    if (rows.items.empty()) {
        loading.problems.error("empty-game", roster.place, say("this table of forces has no units"),
                               say("add a row for each kind of unit"));
        return;
    }
    const Vocabulary vocabulary(loading);
    for (const std::string_view name : {column::side, column::type, std::string_view(roster.kinds.text)}) {
        add_aliases(ensure_lookup(name, loading.game), loading);
    }
    note_other_headings(rows, roster, vocabulary, loading.problems);
    add_usual_columns(rows, roster, vocabulary, loading.problems);
    require_needed_columns(rows, roster, vocabulary, loading.problems);
    enlist_sides(rows, vocabulary, loading);
    enlist_types(rows, roster, vocabulary, loading);
}

} // namespace pb
