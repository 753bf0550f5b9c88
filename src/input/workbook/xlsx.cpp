#include "input/workbook/workbook.h"

#include "base/quantity.h"

#include <algorithm>
#include <charconv>

namespace pb {
namespace {

/// Writers differ in whether they prefix names.
std::vector<pugi::xml_node> children(const pugi::xml_node& parent, std::string_view name) {
    std::vector<pugi::xml_node> found;
    std::copy_if(parent.begin(), parent.end(), std::back_inserter(found),
                 [&](const pugi::xml_node& node) { return local_name(node.name()) == name; });
    return found;
}

pugi::xml_node child(const pugi::xml_node& parent, std::string_view name) {
    return parent.find_child([&](const pugi::xml_node& node) { return local_name(node.name()) == name; });
}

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
    std::string text = child(holder, "t").child_value();
    for (const pugi::xml_node& run : children(holder, "r")) {
        text += child(run, "t").child_value();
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
Strings formats_of(const pugi::xml_node& styles) {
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
                                     {45, "mm:ss"},
                                     {46, "[h]:mm:ss"}};
    for (const pugi::xml_node& format : children(child(styles, "numFmts"), "numFmt")) {
        codes[format.attribute("numFmtId").as_int()] = format.attribute("formatCode").value();
    }
    Strings formats;
    for (const pugi::xml_node& style : children(child(styles, "cellXfs"), "xf")) {
        formats.push_back(codes[style.attribute("numFmtId").as_int()]);
    }
    return formats;
}

struct Book {
    Strings strings;
    Strings formats;
    bool from_1904 = false;
};

void read_cell(const pugi::xml_node& cell, std::pair<int, int> at, const Book& book, SheetCells& sheet) {
    const std::string_view type = cell.attribute("t").value();
    const std::string value = child(cell, "v").child_value();
    const std::size_t style = cell.attribute("s").as_uint();
    std::string text = value;
    if (type == "e" || (!child(cell, "f").empty() && value.empty() && !is_one_of(type, "str inlineStr"))) {
        sheet.faults[at] =
            type == "e" ? "this cell's formula gives " + in_quotes(value) : "this cell's formula has no stored result";
    } else if (type == "s") {
        const std::size_t index = child(cell, "v").text().as_uint();
        if (!value.empty() && index >= book.strings.size()) {
            throw WorkbookFault{"bad-workbook", "the workbook is damaged: a cell's text is missing"};
        }
        text = value.empty() ? "" : book.strings[index];
    } else if (is_one_of(type, "inlineStr str b d")) {
        text = type == "inlineStr" ? rich_text(child(cell, "is"))
               : type == "b"       ? (value == "1" ? "TRUE" : "FALSE")
                                   : unescaped(type == "d" ? replaced(value, "T00:00:00", "") : value);
    } else if (const auto number = parse_number(value)) {
        text = shown_number(*number, style < book.formats.size() ? book.formats[style] : "", book.from_1904);
    }
    sheet.put(at.first, at.second, text);
}

void read_sheet(const pugi::xml_node& root, const Book& book, SheetCells& sheet) {
    std::pair<int, int> at;
    for (const pugi::xml_node& row : children(child(root, "sheetData"), "row")) {
        at = {std::clamp(row.attribute("r").as_int(at.first + 1), 0, 1 << 22), 0};
        for (const pugi::xml_node& cell : children(row, "c")) {
            at =
                cell.attribute("r").empty() ? std::pair(at.first, at.second + 1) : cell_at(cell.attribute("r").value());
            read_cell(cell, at, book, sheet);
        }
    }
    for (const pugi::xml_node& merge : children(child(root, "mergeCells"), "mergeCell")) {
        const Strings corners = split(merge.attribute("ref").value(), ':');
        const auto [top, left] = cell_at(corners.front());
        const auto [bottom, right] = cell_at(corners.back());
        sheet.merges.push_back({top, left, bottom - top + 1, right - left + 1});
    }
}

/// The part that a relationship of `owner` leads to: the one with this id, or with a type that ends so.
std::string related_part(const XmlLoader& load, const fs::path& owner, const std::string& id, std::string_view type) {
    pugi::xml_document relationships;
    load((owner.parent_path() / "_rels" / (owner.filename().string() + ".rels")).string(), relationships);
    for (const pugi::xml_node& entry : children(relationships.document_element(), "Relationship")) {
        if (type.empty() ? id == entry.attribute("Id").value()
                         : std::string_view(entry.attribute("Type").value()).ends_with(type)) {
            return (owner.parent_path() / entry.attribute("Target").value())
                .lexically_normal()
                .relative_path()
                .string();
        }
    }
    return "";
}

} // namespace

std::optional<SheetCells> read_xlsx(const XmlLoader& load, const SheetChooser& choose) {
    const std::string main = related_part(load, "", "", "/officeDocument");
    pugi::xml_document workbook;
    if (!load(main, workbook) || local_name(workbook.document_element().name()) != "workbook") {
        throw WorkbookFault{"bad-workbook", "this is not an XLSX or ODS workbook"};
    }
    const std::vector<pugi::xml_node> sheets = children(child(workbook.document_element(), "sheets"), "sheet");
    Strings names;
    std::ranges::transform(sheets, std::back_inserter(names),
                           [](const pugi::xml_node& sheet) { return sheet.attribute("name").value(); });
    const auto shown = std::ranges::find_if(sheets, [](const pugi::xml_node& sheet) {
        return !is_one_of(sheet.attribute("state").value(), "hidden veryHidden");
    });
    const auto chosen = choose(names, shown == sheets.end() ? 0 : static_cast<std::size_t>(shown - sheets.begin()));
    if (!chosen) {
        return std::nullopt;
    }
    Book book{{}, {}, child(workbook.document_element(), "workbookPr").attribute("date1904").as_bool()};
    if (pugi::xml_document strings; load(related_part(load, main, "", "/sharedStrings"), strings)) {
        std::ranges::transform(children(strings.document_element(), "si"), std::back_inserter(book.strings), rich_text);
    }
    if (pugi::xml_document styles; load(related_part(load, main, "", "/styles"), styles)) {
        book.formats = formats_of(styles.document_element());
    }
    const auto id = sheets[*chosen].find_attribute(
        [](const pugi::xml_attribute& attribute) { return local_name(attribute.name()) == "id"; });
    pugi::xml_document cells;
    if (!load(related_part(load, main, id.value(), ""), cells)) {
        throw WorkbookFault{"bad-workbook",
                            "the workbook is damaged: the sheet " + in_quotes(names[*chosen]) + " is missing"};
    }
    SheetCells sheet;
    sheet.name = names[*chosen];
    read_sheet(cells.document_element(), book, sheet);
    return sheet;
}

} // namespace pb
