#include "input/workbook/workbook.h"

#include "base/quantity.h"
#include "input/workbook/number_format.h"

#include <algorithm>
#include <charconv>

namespace pb {
namespace {

/// Excel writes a control character as _x000D_.
std::string unescaped(const std::string& text) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned code = 0;
        const char* digits = text.data() + at + 2;
        if (at + 6 < text.size() && text.compare(at, 2, "_x") == 0 && text[at + 6] == '_' &&
            std::from_chars(digits, digits + 4, code, 16).ptr == digits + 4) {
            result += code == '\r' || code == 0 || (code >= 0xD800 && code <= 0xDFFF) ? "" : utf8(code);
            at += 6;
        } else {
            result += text[at];
        }
    }
    return result;
}

/// The runs of a rich text, without their looks or their phonetic hints.
std::string rich_text(const pugi::xml_node& holder) {
    std::string text = child_named(holder, "t").child_value();
    for (const pugi::xml_node& run : children_named(holder, "r")) {
        text += child_named(run, "t").child_value();
    }
    return unescaped(text);
}

/// Row and column of "B12", from 1.
std::pair<int, int> cell_at(std::string_view reference) {
    int column = 0;
    for (; !reference.empty() && reference.front() >= 'A' && reference.front() <= 'Z' && column < 100'000;
         reference.remove_prefix(1)) {
        column = column * 26 + reference.front() - 'A' + 1;
    }
    int row = 0;
    std::from_chars(reference.data(), reference.data() + reference.size(), row);
    return {std::clamp(row, 0, 1 << 22), column};
}

/// The format code of each cell style. The built-in short date depends on the reader's country, so it is ISO's here.
std::vector<NumberFormat> formats_of(const pugi::xml_node& styles) {
    std::map<int, std::string> codes{{1, "0"},
                                     {2, "0.00"},
                                     {3, "#,##0"},
                                     {4, "#,##0.00"},
                                     {9, "0%"},
                                     {10, "0.00%"},
                                     {11, "0.00E+00"},
                                     {12, "# ?/?"},
                                     {13, R"(# ??/??)"},
                                     {14, "yyyy-mm-dd"},
                                     {15, "d-mmm-yy"},
                                     {16, "d-mmm"},
                                     {17, "mmm-yy"},
                                     {18, "h:mm AM/PM"},
                                     {19, "h:mm:ss AM/PM"},
                                     {20, "h:mm"},
                                     {21, "h:mm:ss"},
                                     {22, "yyyy-mm-dd h:mm"},
                                     {37, "#,##0;(#,##0)"},
                                     {38, "#,##0;(#,##0)"},
                                     {39, "#,##0.00;(#,##0.00)"},
                                     {40, "#,##0.00;(#,##0.00)"},
                                     {41, R"(#,##0;(#,##0);"-")"},
                                     {43, R"(#,##0.00;(#,##0.00);"-")"},
                                     {45, "mm:ss"},
                                     {46, "[h]:mm:ss"},
                                     {47, "mm:ss.0"},
                                     {48, "##0.0E+0"}};
    for (const pugi::xml_node& format : children_named(child_named(styles, "numFmts"), "numFmt")) {
        codes[format.attribute("numFmtId").as_int()] = format.attribute("formatCode").value();
    }
    std::map<int, NumberFormat> parsed;
    std::vector<NumberFormat> formats;
    for (const pugi::xml_node& style : children_named(child_named(styles, "cellXfs"), "xf")) {
        const int id = style.attribute("numFmtId").as_int();
        formats.push_back(parsed.try_emplace(id, codes[id]).first->second);
    }
    return formats;
}

struct Book {
    Strings strings;
    std::vector<NumberFormat> formats;
    NumberFormat general{""};
    bool from_1904 = false;
};

/// Of a cell that holds no number.
std::string text_of_cell(const pugi::xml_node& cell, std::string_view type, const Book& book) {
    const std::string value = child_named(cell, "v").child_value();
    if (type == "inlineStr") {
        return rich_text(child_named(cell, "is"));
    }
    if (type != "s") {
        return unescaped(value);
    }
    const std::size_t index = child_named(cell, "v").text().as_uint();
    if (index >= book.strings.size()) {
        throw bad_workbook(say("the workbook is damaged: a cell's text is missing"));
    }
    return book.strings[index];
}

void read_cell(const pugi::xml_node& cell, SheetCells::At at, const Book& book, SheetCells& sheet) {
    const std::string_view type = cell.attribute("t").value();
    const std::string value = child_named(cell, "v").child_value();
    const std::size_t style = cell.attribute("s").as_uint();
    const NumberFormat& format = style < book.formats.size() ? book.formats[style] : book.general;
    if (type == "e") {
        sheet.put_fault(at, formula_gives(value));
        sheet.put(at, {value});
    } else if (is_one_of(type, "s str inlineStr") && (type != "s" || !value.empty())) {
        sheet.put(at, {format.shown_text(text_of_cell(cell, type, book))});
    } else if (value.empty()) {
        if (!child_named(cell, "f").empty()) {
            sheet.put_fault(at, say("this cell's formula has no stored result"));
        }
    } else if (type == "b") {
        sheet.put(at, {value == "1" ? "TRUE" : "FALSE"});
    } else if (const auto number = type == "d" ? serial_of_date(value, book.from_1904) : parse_number(value);
               number && (type != "d" || format.is_date())) {
        sheet.put(at, {format.shown(*number, book.from_1904), format.is_date() ? std::nullopt : number});
    } else {
        sheet.put(at, {replaced(value, "T00:00:00", "")});
    }
}

void read_sheet(const pugi::xml_node& root, const Book& book, SheetCells& sheet) {
    std::pair<int, int> at;
    for (const pugi::xml_node& row : children_named(child_named(root, "sheetData"), "row")) {
        at = {std::clamp(row.attribute("r").as_int(at.first + 1), 0, 1 << 22), 0};
        if (row.attribute("hidden").as_bool()) {
            sheet.hidden_rows.emplace_back(at.first, at.first);
        }
        for (const pugi::xml_node& cell : children_named(row, "c")) {
            at =
                cell.attribute("r").empty() ? std::pair(at.first, at.second + 1) : cell_at(cell.attribute("r").value());
            read_cell(cell, at, book, sheet);
        }
    }
    for (const pugi::xml_node& column : children_named(child_named(root, "cols"), "col")) {
        if (column.attribute("hidden").as_bool()) {
            sheet.hidden_columns.emplace_back(column.attribute("min").as_int(), column.attribute("max").as_int());
        }
    }
    sheet.has_drawings = !child_named(root, "drawing").empty();
    for (const pugi::xml_node& merge : children_named(child_named(root, "mergeCells"), "mergeCell")) {
        const Strings corners = split(merge.attribute("ref").value(), ':');
        const auto [top, left] = cell_at(corners.front());
        const auto [bottom, right] = cell_at(corners.back());
        sheet.merges.push_back({top, left, bottom - top + 1, right - left + 1});
    }
}

} // namespace

std::vector<Worksheet> xlsx_sheets(const XmlLoader& load) {
    const std::string main = Relationships(load, "").by_type["officeDocument"];
    pugi::xml_document workbook;
    if (!load(main, workbook) || local_name(workbook.document_element().name()) != "workbook") {
        throw no_workbook();
    }
    Relationships parts(load, main);
    const auto book = std::make_shared<Book>();
    book->from_1904 = child_named(workbook.document_element(), "workbookPr").attribute("date1904").as_bool();
    if (pugi::xml_document strings; load(parts.by_type["sharedStrings"], strings)) {
        std::ranges::transform(children_named(strings.document_element(), "si"), std::back_inserter(book->strings),
                               rich_text);
    }
    if (pugi::xml_document styles; load(parts.by_type["styles"], styles)) {
        book->formats = formats_of(styles.document_element());
    }
    std::vector<Worksheet> sheets;
    for (const pugi::xml_node& sheet : children_named(child_named(workbook.document_element(), "sheets"), "sheet")) {
        const std::string name = sheet.attribute("name").value();
        const pugi::xml_attribute id = attribute_named(sheet, "id");
        const auto read = [&load, book, name, part = parts.by_id[id.value()]] {
            pugi::xml_document document;
            if (!load(part, document)) {
                throw bad_workbook(say("the workbook is damaged: the sheet {0} is missing", in_quotes(name)));
            }
            SheetCells cells;
            read_sheet(document.document_element(), *book, cells);
            return cells;
        };
        add_sheet(sheets, {name, !is_one_of(sheet.attribute("state").value(), "hidden veryHidden"), read});
    }
    return sheets;
}

} // namespace pb
