// What the readers of XLSX and ODS share. They throw Failure if a workbook is damaged or passes a limit.
#pragma once

#include "input/package.h"
#include "input/table.h"

namespace pb {

/// One sheet's cells, as the spreadsheet shows them.
struct SheetCells {
    using At = std::pair<int, int>; ///< a row and a column, from 1
    struct Value {
        std::string text;
        std::optional<double> number = {}; ///< not of a date or a time
    };
    struct Merge {
        int row = 0;
        int column = 0;
        int rows = 1;
        int columns = 1;
    };

    std::map<At, Value> cells;
    std::vector<Merge> merges;
    std::map<At, Message> faults;                 ///< of formulas
    std::map<At, double> unseen;                  ///< numbers that their format shows as nothing
    std::vector<std::pair<int, int>> hidden_rows; ///< the first and the last of each run
    std::vector<std::pair<int, int>> hidden_columns;
    bool has_drawings = false;
    std::size_t puts = 0;
    std::size_t bytes = 0;

    void put(At at, const Value& value);
    void put_fault(At at, Message fault);
};

struct Worksheet {
    std::string name;
    bool visible = true;
    std::function<SheetCells()> read;
};

/// `load` must outlive the sheets.
std::vector<Worksheet> xlsx_sheets(const XmlLoader& load);
std::vector<Worksheet> ods_sheets(const XmlLoader& load);

void add_sheet(std::vector<Worksheet>& sheets, Worksheet sheet);
Failure bad_workbook(Message cause);
Failure no_workbook();
Message formula_gives(std::string_view error);

} // namespace pb
