// What the readers of XLSX and ODS share.
#pragma once

#include "input/table.h"

#include <pugixml.hpp>

#include <functional>

namespace pb {

/// Why a workbook cannot be read at all.
struct WorkbookFault {
    std::string code;
    std::string message;
};

/// Parses the archive's entry of that name. False if there is none; throws WorkbookFault if it is damaged.
using XmlLoader = std::function<bool(const std::string& name, pugi::xml_document& into)>;

/// One sheet's cells, as the spreadsheet shows them.
struct SheetCells {
    struct Merge {
        int row = 0;
        int column = 0;
        int rows = 1;
        int columns = 1;
    };

    std::string name;
    std::map<std::pair<int, int>, std::string> cells; ///< by row and column, from 1
    std::vector<Merge> merges;
    std::map<std::pair<int, int>, std::string> faults; ///< of formulas
    std::size_t bytes = 0;

    /// Throws WorkbookFault past a limit.
    void put(int row, int column, std::string_view text);
};

/// Given the sheets' names and which of them comes first, says which to read, or nothing.
using SheetChooser = std::function<std::optional<std::size_t>(const Strings& names, std::size_t first_shown)>;

std::optional<SheetCells> read_xlsx(const XmlLoader& load, const SheetChooser& choose);
std::optional<SheetCells> read_ods(const XmlLoader& load, const SheetChooser& choose);

/// A number as Excel shows it under a format code, such as "0.0%" or "dd.mm.yyyy".
std::string shown_number(double value, const std::string& format, bool from_1904 = false);

/// An element's or an attribute's name without its prefix.
std::string_view local_name(const char* name);

} // namespace pb
