// Rows and columns, for player aids, covers and documents.
#pragma once

#include "layout/panel.h"
#include "layout/workshop.h"

#include <functional>

namespace pb {

struct TableColumn {
    Spans title;
    Align align = Align::left;
    double width = 0; ///< none: as its text needs
};

struct TableCell {
    Spans text;
    std::optional<Colour> fill = {};
    std::function<void(const Rect&, Picture&)> draw = {};
};

struct TextTable {
    std::vector<TableColumn> columns;
    std::vector<std::vector<TableCell>> rows = {};
    Place place = {};
};

struct TableStyle {
    TextStyle text;
    Colour colour = Colour::hex(0x24364f);
    double row_height = 0;
};

/// The heading, which is empty if no column has a title, and then each row.
std::vector<Panel> set_table(const TextTable& table, const TableStyle& style, double width, const Workshop& workshop);
double least_row_height(const TableStyle& style);
/// The width below which words would not fit their cells.
double least_width(const TextTable& table, const TextStyle& style, const Workshop& workshop);
Panel stacked(std::vector<Panel> panels);

} // namespace pb
