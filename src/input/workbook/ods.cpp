#include "input/workbook/workbook.h"

#include "base/limits.h"
#include "base/quantity.h"

#include <algorithm>

namespace pb {
namespace {

int count_of(const pugi::xml_node& node, const char* attribute) {
    return std::clamp(node.attribute(attribute).as_int(1), 1, 1 << 21);
}

/// ODS stores each value as it is shown.
void add_text(const pugi::xml_node& holder, std::string& text, int depth) {
    for (const pugi::xml_node& node : holder.children()) {
        const std::string_view name = node.name();
        if (node.type() != pugi::node_element) {
            text += depth > 0 ? node.value() : "";
        } else if (name == "text:s" && text.size() <= limits::cell_characters) {
            text.append(static_cast<std::size_t>(count_of(node, "text:c")), ' ');
        } else if (is_one_of(name, "text:tab text:line-break")) {
            text += name == "text:tab" ? ' ' : '\n';
        } else if (name.starts_with("text:") && depth < limits::nesting) {
            add_text(node, text, depth + 1);
            text += depth == 0 ? "\n" : "";
        }
    }
}

std::optional<double> number_in(const pugi::xml_node& cell) {
    const bool numeric = is_one_of(cell.attribute("office:value-type").value(), "float percentage currency");
    return numeric ? parse_number(cell.attribute("office:value").value()) : std::nullopt;
}

void read_row(const pugi::xml_node& row, int first, int repeats, SheetCells& sheet) {
    int column = 1;
    for (const pugi::xml_node& cell : row.children()) {
        if (!is_one_of(cell.name(), "table:table-cell table:covered-table-cell")) {
            continue;
        }
        const int wide = count_of(cell, "table:number-columns-repeated");
        std::string text;
        add_text(local_name(cell.name()) == "table-cell" ? cell : pugi::xml_node(), text, 0);
        text = text.empty() ? cell.attribute("office:value").value() : text;
        if (std::string_view(cell.attribute("calcext:value-type").value()) == "error") {
            sheet.put_fault({first, column}, formula_gives(text));
        }
        const SheetCells::Value value{text, number_in(cell)};
        const bool filled = !trimmed(text).empty();
        for (int down = 0; filled && down < repeats; ++down) {
            for (int across = 0; across < wide; ++across) {
                sheet.put({first + down, column + across}, value);
            }
        }
        if (const SheetCells::Merge merge{first, column, count_of(cell, "table:number-rows-spanned"),
                                          count_of(cell, "table:number-columns-spanned")};
            merge.rows + merge.columns > 2) {
            sheet.merges.push_back(merge);
        }
        column = std::min(column + wide, 1 << 22);
    }
}

bool is_hidden(const pugi::xml_node& line) {
    return is_one_of(line.attribute("table:visibility").value(), "collapse filter");
}

void read_hidden_columns(const pugi::xml_node& table, SheetCells& sheet) {
    int next = 1;
    for (const pugi::xml_node& column : table.children("table:table-column")) {
        const int after = std::min(next + count_of(column, "table:number-columns-repeated"), 1 << 22);
        if (is_hidden(column)) {
            sheet.hidden_columns.emplace_back(next, after - 1);
        }
        next = after;
    }
}

void read_rows(const pugi::xml_node& holder, int& next, int depth, SheetCells& sheet) {
    for (const pugi::xml_node& node : holder.children()) {
        if (std::string_view(node.name()) == "table:table-row") {
            const int repeats = count_of(node, "table:number-rows-repeated");
            if (is_hidden(node)) {
                sheet.hidden_rows.emplace_back(next, next + repeats - 1);
            }
            read_row(node, next, repeats, sheet);
            next = std::min(next + repeats, 1 << 22);
        } else if (is_one_of(node.name(), "table:table-header-rows table:table-row-group table:table-rows") &&
                   depth < limits::nesting) {
            read_rows(node, next, depth + 1, sheet);
        }
    }
}

} // namespace

std::vector<Worksheet> ods_sheets(const XmlLoader& load) {
    const auto content = std::make_shared<pugi::xml_document>();
    load("content.xml", *content);
    const pugi::xml_node root = content->document_element();
    std::set<std::string_view> hiding_styles;
    for (const pugi::xml_node& style : root.child("office:automatic-styles").children("style:style")) {
        if (!style.child("style:table-properties").attribute("table:display").as_bool(true)) {
            hiding_styles.insert(style.attribute("style:name").value());
        }
    }
    std::vector<Worksheet> sheets;
    for (const pugi::xml_node& table : root.child("office:body").child("office:spreadsheet").children("table:table")) {
        const auto read = [content, table] {
            SheetCells cells;
            read_hidden_columns(table, cells);
            cells.has_drawings =
                !table.find_node([](const pugi::xml_node& node) { return local_name(node.name()) == "frame"; }).empty();
            int next = 1;
            read_rows(table, next, 0, cells);
            return cells;
        };
        add_sheet(sheets, {table.attribute("table:name").value(),
                           !hiding_styles.contains(table.attribute("table:style-name").value()), read});
    }
    return sheets;
}

} // namespace pb
