// The keys of `[print]` that a component may set for itself.
#pragma once

#include "base/printing.h"
#include "load/options/options.h"

namespace pb {

/// A sheet of labels or of perforated card.
struct LabelStock {
    std::string_view name;
    Size paper;
    Size label;
    Outline outline = Outline::rectangle;
    int columns = 0; ///< none: it stands for plain paper
    int rows = 0;
    Point origin = {};
    Point gap = {};
};

struct SheetOptions {
    Place place;
    std::optional<std::optional<Size>> paper;
    std::optional<PageShape> shape;
    std::optional<Point> margin;
    std::optional<Point> gap;
    std::optional<int> columns;
    std::optional<int> rows;
    std::optional<Point> origin;
    std::optional<LabelStock> stock;
    std::optional<Marks> marks;
    std::optional<Value> footer;
    std::optional<std::optional<Size>> punchboard;
    Phrase image_names;
};

void declare(Options& options, SheetOptions& sheet);
/// The same for `[print]`, which has more.
void declare_sheet(Options& options, SheetOptions& sheet);

/// With what the options set.
SheetLayout changed_by(SheetLayout layout, const SheetOptions& options);
/// Without what only pieces have: the grid, and the punchboard.
SheetOptions for_all_kinds(SheetOptions options);
/// With what that use of the sheets calls for.
SheetLayout fit_for(SheetLayout layout, Purpose purpose);

} // namespace pb
