// Cards, counters, tokens and tiles are one thing: rows of data times a template.
#pragma once

#include "base/path.h"
#include "base/printing.h"
#include "input/node.h"

namespace pb {

struct Row {
    Node fields; ///< a table of texts, with an entry for every column
    int count = 1;
};

struct Rows {
    std::vector<Row> items;
    Strings columns;
    std::string count_column;

    [[nodiscard]] int total() const;
};

/// What is left over when a sheet is printed several times.
struct Spare {
    std::string name;
    int count = 0;
};

struct Pieces {
    Rows rows;
    Size size;
    Outline outline = Outline::rectangle;
    double radius = 0;
    double base = 0;         ///< of a standee, the depth of each flap under its two sides
    bool whole_page = false; ///< a sheet to read, which is not cut
    Node front;              ///< a template's name, perhaps with fields; blank for the automatic layout
    Node back;               ///< likewise; blank for none
    Place size_place;
    std::string group_by;
    bool cut_lines = false;
    Duplex duplex = Duplex::long_edge;
    double bleed = 0;
    int copies = 0; ///< how many times the sheet is to be printed, if it is made for that
    std::vector<Spare> spares;

    /// What is cut out: for a standee, both sides and the base.
    [[nodiscard]] Size flat_size() const { return base > 0 ? Size{size.width, 2 * (size.height + base)} : size; }
    /// How far from the cut whatever matters must keep.
    [[nodiscard]] double safe_margin() const { return whole_page ? 0 : size.shorter() > 40 ? 3 : 1.2; }
    /// The line of the cut, from the piece's top left corner, moved outwards `by` some millimetres.
    [[nodiscard]] Path cut(double by = 0) const;
};

} // namespace pb
