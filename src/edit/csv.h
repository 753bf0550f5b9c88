// Changes to a table in a text file. Rows count every record that has anything in it, titles and headings too.
#pragma once

#include "edit/text_file.h"

namespace pb {

/// Rows and columns count from 0. Each change is read back, and refused if any other cell has changed with it.
using CsvCells = std::vector<Strings>;

/// Without the blanks at the rows' ends.
CsvCells cells_of(const TextFile& file);

/// By row and column.
using CellTexts = std::map<std::pair<std::size_t, std::size_t>, std::string>;

/// A cell that was in quotation marks stays so.
void set_csv_cells(TextFile& file, const CellTexts& texts);
/// They are as wide as their neighbour, and quoted as that is.
void add_csv_rows(TextFile& file, std::size_t first_row, const CsvCells& rows);
void remove_csv_row(TextFile& file, std::size_t row);
void move_csv_row(TextFile& file, std::size_t from, std::size_t to);
/// After all the others. Gives its index.
std::size_t add_csv_column(TextFile& file, std::size_t heading_row, const std::string& heading);
void remove_csv_column(TextFile& file, std::size_t heading_row, std::size_t column);

/// The line on which each row starts.
std::vector<int> csv_lines(const TextFile& file);

} // namespace pb
