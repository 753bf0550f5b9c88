#include "input/workbook/workbook.h"

#include "base/handle.h"
#include "base/limits.h"
#include "input/encoding.h"

#include <algorithm>
#include <array>
#include <utility>
#include <zip.h>

namespace pb {
namespace {

constexpr const char* too_large = "the workbook unpacks to more than the limit of 256 MiB";

class Archive {
public:
    explicit Archive(const std::string& bytes) {
        zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
        zip_.reset(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
        if (!zip_) {
            zip_source_free(source);
            throw WorkbookFault{"bad-workbook", bytes.starts_with("\xD0\xCF")
                                                    ? "this is an old .xls file, or has a password"
                                                    : "this is not an XLSX or ODS workbook"};
        }
    }

    bool load(const std::string& name, pugi::xml_document& into) {
        zip_stat_t entry{};
        if (zip_stat(zip_.get(), name.c_str(), ZIP_FL_NOCASE, &entry) != 0) {
            return false;
        }
        if (entry.size > limits::unpacked_bytes || (unpacked_ += entry.size) > limits::unpacked_bytes) {
            throw WorkbookFault{"limit", too_large};
        }
        // It grows as it is read, and never past the stated size, which may be a lie.
        const Handle<zip_file_t, zip_fclose> file(zip_fopen_index(zip_.get(), entry.index, 0));
        std::string text;
        std::array<char, 1U << 16U> buffer{};
        for (zip_int64_t got = 0;
             file && text.size() <= entry.size && (got = zip_fread(file.get(), buffer.data(), buffer.size())) > 0;) {
            text.append(buffer.data(), static_cast<std::size_t>(got));
        }
        if (text.size() != entry.size ||
            !into.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata)) {
            throw WorkbookFault{"bad-workbook", "the workbook is damaged, in its part " + name};
        }
        return true;
    }

private:
    Handle<zip_t, zip_discard> zip_;
    std::size_t unpacked_ = 0;
};

/// A merged cell's value holds for each cell that it covers, in rows that have anything of their own. A title across
/// the table stays one cell.
void spread_merges(SheetCells& sheet) {
    std::map<int, int> filled;
    for (const auto& cell : sheet.cells) {
        ++filled[cell.first.first];
    }
    for (const SheetCells::Merge& merge : sheet.merges) {
        const auto first = sheet.cells.find({merge.row, merge.column});
        for (auto row = filled.lower_bound(merge.row); first != sheet.cells.end() && filled[merge.row] > 1 &&
                                                       row != filled.end() && row->first - merge.row < merge.rows;
             ++row) {
            for (int n = 0; n < merge.columns; ++n) {
                sheet.put(row->first, merge.column + n, std::string(first->second));
            }
        }
    }
}

/// Its text has a line for each row, so that a message can quote it.
std::optional<Records> records_of(SheetCells& sheet, const fs::path& path, Problems& problems) {
    Records records;
    std::string text;
    int line = 1;
    for (auto& [at, value] : sheet.cells) {
        if (records.rows.empty() || records.rows.back().line != at.first) {
            text.append(static_cast<std::size_t>(at.first - std::exchange(line, at.first)), '\n');
            records.rows.push_back({{}, at.first, 0});
        }
        text += (records.rows.back().cells.empty() ? "" : " | ") + in_quotes(value);
        records.rows.back().cells.push_back(
            {static_cast<std::size_t>(at.second - 1), std::move(value), at.first, at.second});
    }
    SourceFile file = *make_source(path, std::move(text));
    file.sheet = sheet.name.empty() ? "1" : sheet.name;
    Records checked{std::make_shared<SourceFile>(std::move(file)), {}};
    for (const auto& [at, fault] : sheet.faults) {
        problems.error("bad-formula", {checked.source, at.first, at.second}, fault,
                       "open the workbook in a spreadsheet, mend the formula if need be, and save it");
    }
    for (Record& record : records.rows) {
        checked.rows.push_back(std::move(record));
        if (!within_limits(checked, problems)) {
            return std::nullopt;
        }
    }
    return checked;
}

} // namespace

std::string_view local_name(const char* name) {
    const std::string_view whole = name;
    return whole.substr(whole.find(':') + 1);
}

void SheetCells::put(int row, int column, std::string_view text) {
    constexpr int last_row = 1 << 21;
    if (trimmed(text).empty()) {
        return;
    }
    if (row < 1 || column < 1 || row > last_row || static_cast<std::size_t>(column) > limits::columns ||
        cells.size() >= limits::sheet_cells) {
        throw WorkbookFault{"limit", "the sheet passes the limit of 1,000 columns, or of a million filled cells"};
    }
    if ((bytes += text.size()) > limits::file_bytes) {
        throw WorkbookFault{"limit", "the sheet's text passes the limit of 64 MiB"};
    }
    cells[{row, column}] = decode_text(trimmed(text), "UTF-8").value_or(DecodedText{"?", ""}).text;
}

std::optional<Records> read_workbook(const std::string& bytes, const fs::path& path, const Node& sheet,
                                     Problems& problems) {
    const Place place{make_source(path, "")};
    const auto choose = [&](const Strings& names, std::size_t first_shown) -> std::optional<std::size_t> {
        const auto found = std::ranges::find(names, folded(sheet.text), folded);
        if (names.empty() || (!sheet.text.empty() && found == names.end())) {
            problems.error("unknown-sheet", names.empty() ? place : sheet.place,
                           path.filename().string() + " has no sheet " + in_quotes(sheet.text),
                           suggestion(sheet.text, names));
            return std::nullopt;
        }
        if (sheet.text.empty() && names.size() > 1) {
            problems.add({Severity::note, "sheet", place,
                          "the sheet " + in_quotes(names[first_shown]) + " is read, of " + joined(names, ", "),
                          "choose another with the key sheet"});
        }
        return sheet.text.empty() ? first_shown : static_cast<std::size_t>(found - names.begin());
    };
    try {
        Archive archive(bytes);
        const XmlLoader load = [&](const std::string& name, pugi::xml_document& into) {
            return archive.load(name, into);
        };
        pugi::xml_document probe;
        auto cells = load("_rels/.rels", probe) ? read_xlsx(load, choose) : read_ods(load, choose);
        if (!cells) {
            return std::nullopt;
        }
        spread_merges(*cells);
        return records_of(*cells, path, problems);
    } catch (const WorkbookFault& fault) {
        problems.error(fault.code, place, fault.message,
                       fault.code == "limit" ? "split it, or remove what is not needed"
                                             : "save it again as XLSX or ODS, without a password");
        return std::nullopt;
    }
}

} // namespace pb
