// Rows and columns, for player aids, covers and documents.
#pragma once

#include "layout/panel.h"
#include "layout/workshop.h"
#include "picture/tag.h"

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
    bool to_fill_in = false; ///< every cell is ruled off and white, and columns with empty cells take the spare width
};

/// The heading, which is empty if no column has a title, and then each row. In a document, the table is tagged
/// `within` some part of it.
std::vector<Panel> set_table(const TextTable& table, const TableStyle& style, double width, const Workshop& workshop,
                             const SharedTag& within = {});
double least_row_height(const TableStyle& style);
/// The width below which words would not fit their cells.
double least_width(const TextTable& table, const TextStyle& style, const Workshop& workshop);
/// The table itself if it fits. Or else some of its columns at a time, each lot after the first column.
std::vector<TextTable> split_to_fit(TextTable table, const TextStyle& style, double width, const Workshop& workshop);
Panel stacked(std::vector<Panel> panels);

} // namespace pb
