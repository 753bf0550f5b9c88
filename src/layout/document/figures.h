#pragma once

// The pictures, tables and diagrams of a document.
#include "layout/document/house_style.h"
#include "layout/table.h"

#include <set>

namespace pb {

struct DrawnFigure {
    std::vector<Panel> parts;           ///< between which it may break
    std::set<std::size_t> headers = {}; ///< the parts that are repeated after a break among those that follow them
    bool wide = false;
};

DrawnFigure draw_figure(const Illustration& picture, const std::string& caption, const HouseStyle& house);

/// Large print cannot be squeezed, so there a table that is too wide is set in several.
DrawnFigure draw_table(TextTable table, const TableStyle& style, double width, const HouseStyle& house);

// The kinds of figure that show the rows `from` something, each in a box of the given width.
Panel draw_pieces(const Figure& figure, const RowSource& from, Size room, const HouseStyle& house);
DrawnFigure draw_forces(const Figure& figure, const RowSource& from, double width, const HouseStyle& house);
std::vector<Panel> draw_timeline(const Figure& figure, const RowSource& from, double width, const HouseStyle& house);
Panel draw_chart(const Figure& figure, const RowSource& from, double width, const HouseStyle& house);

/// The computer's play on a board: who wins and how long it takes, or where on the `map` the fighting is.
Panel draw_verdict(const Value& board, double width, const HouseStyle& house);
Panel draw_fighting(const Value& board, Size room, const HouseStyle& house);

Panel draw_qr(const Value& text, double size, Problems& problems);

} // namespace pb
