#include "rules/check.h"

namespace pb {

namespace {

bool is_of_type(const Value& cell, const ColumnType& type) {
    using Kind = ColumnType::Kind;
    if (cell.text.empty()) {
        return type.kind != Kind::required;
    }
    switch (type.kind) {
    case Kind::number: return cell.number.has_value();
    case Kind::integer: return cell.number && *cell.number == std::floor(*cell.number);
    case Kind::colour: return parse_colour(cell.text).has_value();
    case Kind::listed: return std::ranges::count(type.allowed, folded(cell.text), folded) > 0;
    case Kind::required: break;
    }
    return true;
}

Message wrong_type_message(const Value& cell, const ColumnType& type) {
    using Kind = ColumnType::Kind;
    const std::string name = in_quotes(type.column);
    const std::string found = in_quotes(cell.text);
    switch (type.kind) {
    case Kind::number: return say("{0} must be a number, not {1}", name, found);
    case Kind::integer: return say("{0} must be a whole number, not {1}", name, found);
    case Kind::colour: return say("{0} must be a colour, not {1}", name, found);
    case Kind::listed: return say("{0} must be one of {1}, not {2}", name, joined(type.allowed, ", "), found);
    case Kind::required: break;
    }
    return say("{0} must be filled in", name);
}

} // namespace

void check_column_types(const Rows& rows, Problems& problems) {
    for (const ColumnType& type : rows.types) {
        if (!rows.has_column(type.column)) {
            problems.error("unknown-field", type.place, say("there is no column {0}", in_quotes(type.column)),
                           suggestion(type.column, rows.columns));
            continue;
        }
        for (const Row& row : rows.items) {
            if (const Value& cell = row.fields[type.column]; !is_of_type(cell, type)) {
                problems.add({Severity::error,
                              "wrong-type",
                              cell.place,
                              wrong_type_message(cell, type),
                              type.kind == ColumnType::Kind::listed
                                  ? suggestion(cell.text, type.allowed)
                                  : say("correct the cell, or the column's entry in types"),
                              {rows.owner, row.fields.number, "", label_of_row(row.fields)}});
            }
        }
    }
}

} // namespace pb
