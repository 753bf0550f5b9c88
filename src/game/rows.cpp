#include "game/rows.h"

#include "base/limits.h"
#include "base/quantity.h"
#include "game/options.h"
#include "input/table.h"

namespace pb {
namespace {

void add_columns(Strings& columns, const Node& row) {
    for (const Node& field : row.items) {
        if (std::ranges::none_of(columns, [&](const std::string& column) { return same_key(column, field.key); })) {
            columns.push_back(field.key);
        }
    }
}

void read_data(const Settings& settings, const Game& game, const LanguageChoice& language, Rows& rows) {
    Problems& problems = settings.problems();
    const auto path = game.files.find(settings.raw("data"), problems);
    const Node& names = settings.raw("header");
    if (settings.has("header") && !names.is_list() && names.kind != Node::Kind::boolean) {
        settings.reject("header", names, R"(write true, false, or ["name", "cost"])");
    }
    const TableOptions options{settings.value("sheet"), settings.text("encoding"), language.chosen, names, game.bare};
    auto table = path ? read_table(*path, settings.place("data"), game.files, options, problems) : std::nullopt;
    if (!table) {
        return;
    }
    Node header;
    for (const Node& name : table->header.items) {
        header.items.push_back(Node::of_text(name.text, ""));
    }
    translate_columns(header, language);
    add_columns(rows.columns, header);
    for (Node& row : table->rows.items) {
        rows.items.push_back({std::move(row)});
    }
}

Node checked_row(Node row, Problems& problems) {
    for (Node& field : row.items) {
        field.key = folded(field.key);
        if (!field.is_value()) {
            problems.error("bad-value", field.place, "the field " + in_quotes(field.key) + " must be one value",
                           R"(write a text, a number, or { en = "...", pl = "..." } with the game's languages)");
            field = Node::of_text(field.key, "", field.place);
        }
    }
    return row;
}

/// The values of one field of `combine`, each as a table of the fields that it sets.
std::vector<Node> choices_of(const Node& axis, Problems& problems) {
    std::vector<Node> choices;
    const auto add = [&](const std::string& text, const Place& place) {
        choices.emplace_back().set(Node::of_text(axis.key, text, place));
    };
    if (axis.is_table()) {
        const Settings range(axis, options::range(), problems);
        range.check();
        const double from = range.number("from");
        const double step = range.number("step");
        const double steps = range.require("to", "20") && step != 0 ? (range.number("to") - from) / step : -1;
        if (steps < 0) {
            problems.error("bad-value", axis.place, "this range never reaches its end",
                           "write { from = 1, to = 20 }, with step = -1 to count down");
        }
        for (int n = 0; n <= std::min<double>(steps + 1e-9, limits::pieces); ++n) {
            add(short_number(from + n * step), axis.place);
        }
        return choices;
    }
    for (const Node* value : axis.each()) {
        if (value->is_table()) {
            choices.push_back(*value);
        } else {
            add(value->text, value->place);
        }
    }
    return choices;
}

void add_combinations(const Node& axes, Rows& rows, Problems& problems) {
    std::vector<Node> made(1);
    made.front().place = axes.place;
    for (const Node& axis : axes.items) {
        const std::vector<Node> choices = choices_of(axis, problems);
        if (made.size() * choices.size() > limits::pieces) {
            problems.error("limit", axis.place, "these combinations pass the limit of 100,000 pieces",
                           "use fewer values");
            return;
        }
        std::vector<Node> longer;
        for (const Node& row : made) {
            for (const Node& choice : choices) {
                longer.push_back(row);
                for (const Node& field : choice.items) {
                    longer.back().set(field);
                }
            }
        }
        made = std::move(longer);
    }
    for (Node& row : made) {
        rows.items.push_back({checked_row(std::move(row), problems)});
    }
}

std::string find_count_column(const Settings& settings, const Strings& columns) {
    if (settings.has("count_column")) {
        std::string name = folded(settings.text("count_column"));
        if (!name.empty() && std::ranges::count(columns, name) == 0) {
            settings.problems().error("unknown-field", settings.place("count_column"),
                                      "there is no column " + in_quotes(name), suggestion(name, columns));
        }
        return name;
    }
    for (const std::string& usual :
         split("count @count qty quantity copies duplication ilosc quantite amount liczba nombre", ' ')) {
        const auto found = std::ranges::find(columns, usual, without_accents);
        if (found != columns.end()) {
            return *found;
        }
    }
    return "";
}

int quantity(const Node& cell, int if_blank, Problems& problems) {
    if (cell.text.size() > 4 && is_one_of(cell.text.substr(cell.text.size() - 4), ",000 .000")) {
        problems.error("bad-count", cell.place, in_quotes(cell.text) + " may be thousands or decimals",
                       "write the quantity in digits alone");
        return 0;
    }
    const auto count = cell.text.empty() ? if_blank : parse_count(cell.text);
    if (!count) {
        problems.error("bad-count", cell.place, in_quotes(cell.text) + " is not a quantity",
                       "write a whole number: 0 prints none, and a blank prints one");
    }
    return count.value_or(0);
}

/// Rows may leave fields out, so a mistyped one would only seem left out.
void check_spelling(const std::vector<Node>& rows, Problems& problems) {
    std::map<std::string, std::size_t> uses;
    for (const Node& row : rows) {
        for (const Node& field : row.items) {
            ++uses[folded(field.key)];
        }
    }
    for (const Node& row : rows) {
        Strings lacking;
        for (const auto& [name, count] : uses) {
            if (2 * count >= rows.size() && row.find(name) == nullptr && name.size() > 4) {
                lacking.push_back(name);
            }
        }
        for (const Node& field : row.items) {
            const bool suspect = !lacking.empty() && uses[folded(field.key)] == 1 && field.key.size() >= 4 &&
                                 field.key.find(':') == std::string::npos &&
                                 std::isdigit(static_cast<unsigned char>(field.key.back())) == 0;
            if (const auto hint = suspect ? did_you_mean(field.key, lacking) : std::nullopt) {
                problems.warning("unknown-field", field.key_place, "no other row has the field " + in_quotes(field.key),
                                 *hint);
            }
        }
    }
}

/// Gives every row every column, with the component's `fields` where it has no value.
void complete_rows(Rows& rows, const Node& constants, const Scope& outer, Problems& problems) {
    for (const Row& row : rows.items) {
        add_columns(rows.columns, row.fields);
    }
    add_columns(rows.columns, constants);
    for (Row& row : rows.items) {
        for (const std::string& column : rows.columns) {
            if (row.fields.find(column) == nullptr) {
                row.fields.items.push_back(Node::of_text(column, "", row.fields.place));
            }
        }
        for (const Node& constant : constants.items) { // in the order written, so that one may use another
            if (Node* field = row.fields.find(constant.key); field != nullptr && field->text.empty()) {
                const Node value = interpolate(constant, outer.with(row.fields), problems);
                *field = Node::of_text(field->key, value.text, value.place);
            }
        }
    }
}

void apply_changes(Rows& rows, const std::string& component, const Game& game, Problems& problems) {
    const Scope outer = game.scope();
    for (const Change& change : game.changes) {
        const bool named = same_key(change.component, component);
        for (std::size_t n = 0; (named || change.component.empty()) && n < rows.items.size(); ++n) {
            Node& fields = rows.items[n].fields;
            const bool applies = matches(change.where, outer.with(fields), problems);
            for (const Node& field : change.fields.items) {
                if (Node* cell = fields.find(field.key); cell != nullptr && applies) {
                    *cell = Node::of_text(cell->key, field.text, field.place);
                } else if (cell == nullptr && named) {
                    problems.error("unknown-field", field.key_place, "there is no field " + in_quotes(field.key),
                                   suggestion(field.key, rows.columns));
                }
            }
        }
    }
}

} // namespace

Rows load_rows(const Settings& settings, Rows inherited, const Game& game, const LanguageChoice& language) {
    Problems& problems = settings.problems();
    Rows rows = std::move(inherited);
    const std::size_t counted = rows.items.size();
    if (settings.has("data")) {
        read_data(settings, game, language, rows);
    }
    if (settings.has("combine")) {
        add_combinations(settings.raw("combine"), rows, problems);
    }
    check_spelling(settings.raw("rows").items, problems);
    for (const Node& row : settings.raw("rows").items) {
        rows.items.push_back({checked_row(row, problems)});
    }
    if (!settings.has("data") && !settings.has("rows") && !settings.has("combine") && !settings.has("from")) {
        rows.items.emplace_back().fields.place = settings.table().place;
    }
    for (Row& row : rows.items) {
        check_translated_columns(row.fields, language, problems);
        translate_columns(row.fields, language);
    }
    complete_rows(rows, checked_row(settings.raw("fields"), problems), game.scope(), problems);
    apply_changes(rows, settings.table().key, game, problems);
    if (rows.count_column.empty() || settings.has("count_column")) {
        rows.count_column = find_count_column(settings, rows.columns);
    }
    const Scope game_scope = game.scope();
    long total = 0;
    std::vector<Row> kept;
    for (std::size_t n = 0; n < rows.items.size(); ++n) {
        Row& row = rows.items[n];
        row.count =
            n < counted && !settings.has("count_column") && !(settings.has("count") && rows.count_column.empty())
                ? row.count
                : quantity(row.fields[rows.count_column], settings.count("count"), problems);
        if (!matches(settings.raw("where"), game_scope.with(row.fields), problems)) {
            continue;
        }
        if ((total += row.count) > limits::pieces) {
            problems.error("limit", row.fields.place, "this row passes the limit of 100,000 pieces",
                           "lower the quantities");
            break;
        }
        kept.push_back(std::move(row));
    }
    rows.items = std::move(kept);
    return rows;
}

void set_count(Row& row, int count, const Rows& rows) {
    row.count = count;
    if (Node* cell = row.fields.find(rows.count_column)) {
        cell->text = std::to_string(count);
    }
}

Rows enough_for_any(const std::vector<Rows>& sets) {
    Rows all;
    std::map<std::map<std::string, std::string>, std::size_t> positions;
    for (const Rows& set : sets) {
        all.count_column = all.count_column.empty() ? set.count_column : all.count_column;
        std::map<std::size_t, int> needed;
        for (const Row& row : set.items) {
            std::map<std::string, std::string> identity;
            for (const Node& field : row.fields.items) {
                if (field.key != set.count_column && !field.text.empty()) {
                    identity[field.key] = field.text;
                }
            }
            const auto [entry, added] = positions.try_emplace(identity, all.items.size());
            if (added) {
                all.items.push_back(row);
            }
            Row& shared = all.items[entry->second];
            set_count(shared, std::max(shared.count, needed[entry->second] += row.count), set);
        }
    }
    return all;
}

} // namespace pb
