#include "input/workbook/workbook.h"

#include "base/limits.h"

#include <algorithm>
#include <utility>

namespace pb {
namespace {

Failure workbook_fault(PackageFault fault, const std::string& part) {
    switch (fault) {
    case PackageFault::old_or_locked: return bad_workbook(say("this is an old .xls file, or has a password"));
    case PackageFault::too_many_bytes:
        return package_too_large(say("the workbook unpacks to more than the limit of 256 MiB"));
    case PackageFault::too_many_nodes:
        return package_too_large(
            say("a part of the workbook passes the limit of 8 million tags, attributes and texts"));
    case PackageFault::damaged_part: return bad_workbook(say("the workbook is damaged, in its part {0}", part));
    case PackageFault::no_archive: break;
    }
    return no_workbook();
}

/// A merged cell's value holds for each cell that it covers, in the rows and columns that have anything of their own. A
/// title across the table stays one cell.
void spread_merges(SheetCells& sheet) {
    std::map<int, int> filled_rows;
    std::set<int> filled_columns;
    for (const auto& [at, value] : sheet.cells) {
        ++filled_rows[at.first];
        filled_columns.insert(at.second);
    }
    for (const SheetCells::Merge& merge : sheet.merges) {
        const auto first = sheet.cells.find({merge.row, merge.column});
        if (first == sheet.cells.end() || filled_rows[merge.row] < 2 || merge.columns < 1) {
            continue;
        }
        const SheetCells::Value value = first->second;
        for (auto row = filled_rows.find(merge.row); row != filled_rows.end() && row->first - merge.row < merge.rows;
             ++row) {
            for (auto column = filled_columns.find(merge.column);
                 column != filled_columns.end() && *column - merge.column < merge.columns; ++column) {
                sheet.put({row->first, *column}, value);
            }
        }
    }
}

/// Where the table is not what one sees in the spreadsheet.
void note_differences(const SheetCells& sheet, const Source& source, Problems& problems) {
    for (const auto& [first, last] : sheet.hidden_rows) {
        if (const auto cell = sheet.cells.lower_bound({first, 0});
            cell != sheet.cells.end() && cell->first.first <= last) {
            problems.add({Severity::note,
                          "sheet",
                          {source, cell->first.first, cell->first.second},
                          say("hidden rows are read like the others"),
                          say("delete them, or give them the quantity 0")});
            break;
        }
    }
    std::map<int, int> top_of_column;
    for (const auto& [at, value] : sheet.cells) {
        top_of_column.try_emplace(at.second, at.first);
    }
    for (const auto& [first, last] : sheet.hidden_columns) {
        if (const auto top = top_of_column.lower_bound(first); top != top_of_column.end() && top->first <= last) {
            problems.add({Severity::note,
                          "sheet",
                          {source, top->second, top->first},
                          say("hidden columns are read like the others"),
                          {}});
            break;
        }
    }
    if (sheet.has_drawings) {
        problems.add({Severity::note,
                      "sheet",
                      {source},
                      say("the pictures and charts on this sheet are not read"),
                      say("save each picture as a file, and write that file's name in its cell")});
    }
}

/// Its text has a line for each row, so that a message can quote it.
std::optional<Records> records_of(SheetCells sheet, const std::string& name, const fs::path& path, Problems& problems) {
    spread_merges(sheet);
    std::vector<Record> rows;
    std::string text;
    int line = 1;
    for (auto& [at, value] : sheet.cells) {
        if (rows.empty() || rows.back().line != at.first) {
            text.append(static_cast<std::size_t>(at.first - std::exchange(line, at.first)), '\n');
            rows.push_back({{}, at.first, 0});
        }
        text += (rows.back().cells.empty() ? "" : " | ") + in_quotes(value.text);
        rows.back().cells.push_back(
            {static_cast<std::size_t>(at.second - 1), std::move(value.text), at.first, at.second, {}, value.number});
    }
    SourceFile file = *make_source(path, std::move(text));
    file.sheet = name.empty() ? "1" : name;
    file.faults = std::move(sheet.faults);
    Records records{std::make_shared<SourceFile>(std::move(file)), {}, std::move(sheet.unseen)};
    note_differences(sheet, records.source, problems);
    for (const auto& [at, fault] : records.source->faults) {
        if (!std::ranges::binary_search(rows, at.first, {}, &Record::line)) { // or the row would be lost without a word
            report_formula({records.source, at.first, at.second}, problems);
        }
    }
    for (Record& record : rows) {
        records.rows.push_back(std::move(record));
        if (!within_limits(records, problems)) {
            return std::nullopt;
        }
    }
    return records;
}

/// The first that is visible and has cells; or else the first that is visible, or the first.
std::pair<const Worksheet*, SheetCells> first_sheet_with_cells(const std::vector<Worksheet>& sheets) {
    for (const Worksheet& sheet : sheets) {
        SheetCells cells = sheet.visible ? sheet.read() : SheetCells{};
        if (!cells.cells.empty()) {
            return {&sheet, std::move(cells)};
        }
    }
    const auto visible = std::ranges::find(sheets, true, &Worksheet::visible);
    const Worksheet& sheet = visible != sheets.end() ? *visible : sheets.front();
    return {&sheet, sheet.read()};
}

std::optional<Records> read_chosen_sheet(const std::vector<Worksheet>& sheets, const Node& wanted, const fs::path& path,
                                         Problems& problems) {
    Strings names;
    std::ranges::transform(sheets, std::back_inserter(names), &Worksheet::name);
    if (wanted.text.empty()) {
        auto [sheet, cells] = first_sheet_with_cells(sheets);
        if (sheets.size() > 1) {
            problems.add({Severity::note,
                          "sheet",
                          {make_source(path, "")},
                          say("the sheet {0} is read, of {1}", in_quotes(sheet->name), joined(names, ", ")),
                          say("to choose another, write sheet = \"name\" in the game file")});
        }
        return records_of(std::move(cells), sheet->name, path, problems);
    }
    const auto sheet =
        std::ranges::find(sheets, folded(wanted.text), [](const Worksheet& one) { return folded(one.name); });
    if (sheet == sheets.end()) {
        problems.error("unknown-sheet", wanted.place,
                       say("{0} has no sheet {1}", to_text(path.filename()), in_quotes(wanted.text)),
                       suggestion(wanted.text, names));
        return std::nullopt;
    }
    return records_of(sheet->read(), sheet->name, path, problems);
}

} // namespace

void add_sheet(std::vector<Worksheet>& sheets, Worksheet sheet) {
    if (sheets.size() >= limits::sheets) {
        throw package_too_large(say("the workbook passes the limit of 1,000 sheets"));
    }
    sheets.push_back(std::move(sheet));
}

Failure bad_workbook(Message cause) {
    return {"bad-workbook", std::move(cause), say("save it again as XLSX or ODS, without a password")};
}

Failure no_workbook() { return bad_workbook(say("this is not an XLSX or ODS workbook")); }

Message formula_gives(std::string_view error) {
    return say("this cell's formula gives {0}", in_quotes(trimmed(error)));
}

void SheetCells::put(At at, const Value& value) {
    constexpr int last_row = 1 << 21;
    const std::string_view text = trimmed(value.text);
    if (text.empty() && !value.number) {
        return;
    }
    if (at.first < 1 || at.second < 1 || at.first > last_row || static_cast<std::size_t>(at.second) > limits::columns ||
        ++puts > limits::sheet_cells) {
        throw package_too_large(say("the sheet passes the limit of 1,000 columns, or of a million filled cells"));
    }
    if (text.empty()) {
        unseen[at] = value.number.value_or(0);
        return;
    }
    if ((bytes += value.text.size()) > limits::file_bytes) {
        throw package_too_large(say("the sheet's text passes the limit of 64 MiB"));
    }
    auto decoded = decode_text(text, "UTF-8");
    if (!decoded) {
        throw bad_workbook(say("the workbook is damaged: a cell in row {0} holds bytes that are no text", at.first));
    }
    cells[at] = {std::move(decoded->text), value.number};
}

void SheetCells::put_fault(At at, Message fault) {
    if (faults.size() >= limits::sheet_cells) {
        throw package_too_large(say("the sheet passes the limit of 1,000 columns, or of a million filled cells"));
    }
    faults[at] = std::move(fault);
}

std::optional<Records> read_workbook(const std::string& bytes, const fs::path& path, const Node& sheet,
                                     Problems& problems) {
    std::optional<Records> records;
    report_failure({make_source(path, "")}, problems, [&] {
        Package archive(bytes, workbook_fault);
        const XmlLoader load = [&](const std::string& name, pugi::xml_document& into) {
            return archive.load(name, into);
        };
        pugi::xml_document probe;
        const std::vector<Worksheet> sheets = load("_rels/.rels", probe) ? xlsx_sheets(load) : ods_sheets(load);
        if (sheets.empty()) {
            throw no_workbook();
        }
        records = read_chosen_sheet(sheets, sheet, path, problems);
    });
    return records;
}

} // namespace pb
