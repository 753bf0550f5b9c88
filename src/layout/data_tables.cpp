#include "layout/data_tables.h"

#include "layout/markup.h"

namespace pb {

namespace {

TableCell cell_of(const DataColumn& column, const Row& row, const Frame& frame, Colour colour) {
    const Scope scope = frame.scope.with(row.fields);
    TableCell cell{parse_markup(column.text(scope), colour, frame.workshop)};
    for (Span& span : cell.text) {
        span.bold = span.bold || column.bold(scope);
    }
    cell.draw = [&frame, &column, &row](const Rect& box, Picture& picture) {
        Frame inner = frame.with(row.fields);
        inner.box = box;
        draw_layers(column.layers, inner, picture);
    };
    return cell;
}

} // namespace

TextTable data_table(const Listing& listing, const TableStyle& style, const Frame& frame) {
    const Scope& scope = frame.scope;
    TextTable table{{}, {}, listing.place};
    const Rows* rows = frame.workshop.game().rows(listing.from, frame.workshop.problems());
    if (rows == nullptr) {
        return table;
    }
    const std::span<const DataColumn> columns = listing.columns ? *listing.columns : std::span<const DataColumn>();
    const Strings plain_fields = listing.columns ? Strings{} : rows->columns;
    for (const DataColumn& column : columns) {
        table.columns.push_back({parse_markup(column.title(scope), ink_on(style.colour), frame.workshop),
                                 column.align(scope), column.width(scope, frame.box.width)});
    }
    for (const std::string& field : plain_fields) {
        table.columns.push_back({{{capitalised(replaced(field, "_", " "))}}});
    }
    for (const Row& row : rows->items) {
        if (!listing.where.matches(scope.with(row.fields))) {
            continue;
        }
        if (table.rows.size() == listing.most_rows) {
            break;
        }
        std::vector<TableCell>& cells = table.rows.emplace_back();
        for (const DataColumn& column : columns) {
            cells.push_back(cell_of(column, row, frame, style.text.colour));
        }
        for (const std::string& field : plain_fields) {
            report_formula(row.fields[field].place, frame.workshop.problems());
            cells.push_back({{{row.fields[field].text}}});
        }
    }
    return table;
}

} // namespace pb
