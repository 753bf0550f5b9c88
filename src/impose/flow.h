// Lines, figures and table rows poured into columns and pages.
#pragma once

#include <cstddef>
#include <vector>

namespace pb {

struct FlowItem {
    enum class Break { none, column, page };

    double height = 0;
    double gap = 0;      ///< above it, but for the top of a column
    bool keep = false;   ///< with the next
    bool wide = false;   ///< across all the columns
    bool floats = false; ///< may wait for the next column or page, while the text goes on
    Break before = Break::none;
    double header = 0; ///< of a table's row, the room for the heading if it starts a column
};

struct Spot {
    std::size_t item = 0;
    int column = 0;
    double y = 0;
    bool under_header = false;
};

/// Each page's items. Columns that end on a page are balanced.
std::vector<std::vector<Spot>> flow(const std::vector<FlowItem>& items, int columns, double height);

/// The pages of each side of each sheet, from the left, counting from 0. A booklet's count is a multiple of four.
std::vector<std::vector<std::size_t>> booklet_sides(std::size_t pages);
std::vector<std::vector<std::size_t>> leaflet_sides();

} // namespace pb
