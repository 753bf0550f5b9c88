#include "load/components/rows.h"

#include "input/table.h"
#include "load/components/combinations.h"
#include "load/components/objective_rows.h"
#include "load/components/quantities.h"
#include "load/components/row_fields.h"
#include "load/roster/letters.h"
#include "load/roster/roster.h"

namespace pb {

namespace {

void add_column(Rows& rows, const std::string& name) {
    if (std::ranges::count(rows.columns, name) == 0 && !rows.has_column(name)) {
        rows.columns.push_back(name);
    }
}

/// For each distinct row, the most that any one of the sets has.
Rows enough_for_any(const std::vector<const Rows*>& sets) {
    Rows all;
    std::map<std::map<std::string, std::string>, std::size_t> positions;
    for (const Rows* set : sets) {
        all.count_column = all.count_column.empty() ? set->count_column : all.count_column;
        std::map<std::size_t, int> needed;
        for (const Row& row : set->items) {
            std::map<std::string, std::string> identity;
            for (const Field& field : row.fields.items) {
                if (field.name != set->count_column && !field.value.text.empty()) {
                    identity[field.name] = field.value.text;
                }
            }
            const auto [entry, added] = positions.try_emplace(identity, all.items.size());
            if (added) {
                all.items.push_back(row);
            }
            Row& shared = all.items[entry->second];
            set->set_count(shared, std::max(shared.count, needed[entry->second] += row.count));
        }
    }
    return all;
}

Rows inherited_rows(const RowOptions& options, const Loading& loading) {
    Problems& problems = loading.problems;
    const Value* from = options.games || options.from.value ? options.from.get(problems) : nullptr;
    if (from == nullptr) {
        return {};
    }
    if (!options.games) {
        const Rows* source = loading.game.rows(*from, problems);
        return source != nullptr ? *source : Rows{};
    }
    std::vector<const Rows*> sets;
    for (const Value& folder : *options.games) {
        const auto lender = loading.lenders.find(lender_file(folder, loading.files(), problems).value_or(fs::path()));
        if (const Pieces* pieces = lender != loading.lenders.end() ? lender->second.pieces(*from, problems) : nullptr) {
            sets.push_back(&pieces->rows);
        }
    }
    return enough_for_any(sets);
}

void add_rows_of_file(const Value& name, const RowOptions& options, const Loading& loading, Rows& rows) {
    Problems& problems = loading.problems;
    const LanguageChoice& language = loading.draft.language;
    const auto path = loading.files().find(node_of(name), problems);
    const TableOptions reading{node_of(options.sheet), options.encoding, language.chosen, *options.header,
                               loading.game.bare};
    auto table = path ? read_table(*path, name.place, loading.files(), reading, problems) : std::nullopt;
    if (!table) {
        return;
    }
    Fields header;
    for (const Node& heading : table->header.items) {
        header.items.push_back({heading.text, {}});
    }
    for (const Field& heading : with_translated_columns(header, language, problems).items) {
        add_column(rows, heading.name);
    }
    rows.items.reserve(rows.items.size() + table->rows.items.size());
    for (Node& row : table->rows.items) {
        rows.items.push_back({fields_of(std::exchange(row, {}))});
    }
}

Fields written_row(const Node& table, Problems& problems) {
    Fields row{{}, table.place};
    for (const Node& field : table.items) {
        row.items.push_back({folded(field.key), value_of(field)});
        if (!field.is_value()) {
            problems.error("bad-value", field.place,
                           say("the field {0} must be one value", in_quotes(row.items.back().name)),
                           say(R"(write a text, a number, or { en = "...", pl = "..." } with the game's languages)"));
        }
    }
    return row;
}

/// Rows may leave fields out, so a mistyped one would only seem left out.
void check_spelling(const std::vector<Node>& rows, Problems& problems) {
    constexpr std::size_t shortest_slip = 4;
    std::map<std::string, std::size_t> uses;
    for (const Node& row : rows) {
        for (const Node& field : row.items) {
            ++uses[folded(field.key)];
        }
    }
    for (const Node& row : rows) {
        Strings lacking;
        for (const auto& [name, count] : uses) {
            if (2 * count >= rows.size() && row.find(name) == nullptr && name.size() > shortest_slip) {
                lacking.push_back(name);
            }
        }
        for (const Node& field : row.items) {
            const bool suspect = !lacking.empty() && uses[folded(field.key)] == 1 &&
                                 field.key.size() >= shortest_slip && field.key.find(':') == std::string::npos &&
                                 std::isdigit(static_cast<unsigned char>(field.key.back())) == 0;
            if (const auto hint = suspect ? did_you_mean(field.key, lacking) : std::nullopt) {
                problems.warning("unknown-field", field.key_place,
                                 say("no other row has the field {0}", in_quotes(field.key)), *hint);
            }
        }
    }
}

void complete_rows(Rows& rows, const Fields& usual) {
    for (const Row& row : rows.items) {
        for (const Field& field : row.fields.items) {
            add_column(rows, field.name);
        }
    }
    for (const Field& field : usual.items) {
        add_column(rows, field.name);
    }
    for (Row& row : rows.items) {
        for (const std::string& name : rows.columns) {
            if (row.fields.find(name) == nullptr) {
                row.fields.items.push_back({name, {"", row.fields.place}});
            }
        }
    }
    rows.renumber();
}

void apply_change(const RowChange& change, Rows& rows, const Loading& loading) {
    const bool named = same_key(change.component, rows.owner);
    if (!named && !change.component.empty()) {
        return;
    }
    std::map<const Node*, Phrase> changed;
    for (const Node& field : change.fields->items) {
        changed[&field] = holds_formula(field) ? phrase_of(field, loading.reader()) : Phrase{value_of(field)};
    }
    for (Row& row : rows.items) {
        const Scope scope = loading.scope().with(row.fields);
        const bool applies = change.where.matches(scope);
        for (const Node& field : change.fields->items) {
            if (Value* cell = row.fields.find(field.key); cell != nullptr && applies) {
                *cell = changed[&field](scope);
            } else if (cell == nullptr && named) {
                loading.problems.error("unknown-field", field.key_place,
                                       say("there is no field {0}", in_quotes(field.key)),
                                       suggestion(field.key, rows.columns));
            }
        }
    }
}

void keep_matching(Rows& rows, const Matcher& where, const Loading& loading) {
    long long total = 0;
    const Totals totals{&rows};
    std::vector<Row*> matching;
    for (Row& row : rows.items) {
        if (where.matches(loading.scope(totals).with(row.fields))) {
            matching.push_back(&row);
        }
    }
    std::vector<Row> kept;
    for (Row* match : matching) {
        Row& row = *match;
        if ((total += row.count) > limits::pieces) {
            loading.problems.error("limit", row.fields.place, say("this row passes the limit of 100,000 pieces"),
                                   say("lower the quantities"));
            break;
        }
        for (const std::string_view name : {column::name, column::title, column::side, column::type, column::move}) {
            report_formula(row.fields[name].place, loading.problems); // the program reads these itself
        }
        kept.push_back(std::move(row));
    }
    rows.items = std::move(kept);
}

void keep_distinct(Rows& rows, const Value& field, Problems& problems) {
    if (!rows.items.empty() && !rows.has_column(field.text)) {
        problems.error("unknown-field", field.place, say("there is no field {0}", in_quotes(field.text)),
                       suggestion(field.text, rows.columns));
    }
    std::set<std::string> seen;
    std::vector<Row> kept;
    for (Row& row : rows.items) {
        if (row.count > 0 && seen.insert(folded(row.fields[field.text].text)).second) {
            row.count = 1;
            kept.push_back(std::move(row));
        }
    }
    rows.items = std::move(kept);
}

} // namespace

Rows read_rows(const Node& table, const RowOptions& options, const Loading& loading) {
    Problems& problems = loading.problems;
    Rows rows = inherited_rows(options, loading);
    const std::size_t inherited = rows.items.size();
    rows.owner = table.key;
    rows.types = options.types;

    if (options.data) {
        add_rows_of_file(*options.data, options, loading, rows);
    }
    for (const Node& row :
         options.combine ? combinations_of(*options.combine, loading.reader()) : std::vector<Node>{}) {
        rows.items.push_back({written_row(row, problems)});
    }
    check_spelling(options.rows.value->items, problems);
    for (const Node& row : options.rows.value->items) {
        rows.items.push_back({written_row(row, problems)});
    }
    if (!options.has_source()) {
        rows.items.push_back({{{}, table.place}});
    }
    for (Row& row : rows.items) {
        row.fields = with_translated_columns(std::move(row.fields), loading.draft.language, problems);
    }
    if (options.objectives) {
        add_objective_rows(*options.objectives, rows, loading);
    }
    if (options.roster) {
        enlist(rows, {*options.roster, *options.fields, options.data ? options.data->place : table.key_place}, loading);
    }

    const Fields usual = written_row(*options.fields, problems);
    complete_rows(rows, usual);
    RowFields fields(usual, rows, loading);
    fields.fill();
    for (const RowChange& change : loading.changes) {
        apply_change(change, rows, loading);
    }
    if (!loading.changes.empty()) {
        fields.refill();
    }
    read_quantities(rows, inherited, options, loading);
    if (fields.reads_own_totals()) {
        fields.refill();
    }
    keep_matching(rows, options.where, loading);
    if (options.distinct) {
        keep_distinct(rows, *options.distinct, problems);
    }
    rows.renumber();
    if (options.roster) {
        letter_rows(rows, loading);
    }
    return rows;
}

} // namespace pb
