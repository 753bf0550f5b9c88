// The choices that a print job offers.
#pragma once

#include "base/geometry.h"

#include <optional>
#include <string>
#include <vector>

namespace pb {

/// Home printers leave this much of each edge blank.
inline constexpr double paper_margin = 5;

enum class Duplex { long_edge, short_edge, fold, none };
enum class Ink { full, low, mono };
enum class Purpose { home, shop, tabletop, cutter };
enum class Outline { rectangle, rounded, round, hexagon };

enum class PageShape { any, portrait, landscape };
enum class Marks { crop, corner, lines, none };

inline constexpr Size a4_paper{210, 297};

/// A cutting machine's marks lie this far from the paper's edge, and it needs `cutter_margin` free to find them.
inline constexpr double registration_inset = 10;
inline constexpr Point cutter_margin{12.5, 16.5};

/// How things are set on a sheet. What it leaves open is chosen so as to take the least paper.
struct SheetLayout {
    std::optional<Size> paper = a4_paper; ///< none: each page takes the size of what is on it
    PageShape shape = PageShape::any;
    Point margin{paper_margin, paper_margin};
    std::optional<Point> gap = {}; ///< between cuts
    int columns = 0;
    int rows = 0;
    std::optional<Point> origin = {}; ///< of an exact grid, the corner of its first place
    std::optional<Size> label = {};   ///< the size of each such place, if that is not the piece's own
    std::string_view label_name = {}; ///< by which the stock is sold
    Marks marks = Marks::crop;
    bool has_footer = true;
    std::string footer = {};             ///< in place of the names
    std::optional<Size> punchboard = {}; ///< the size of the boards that a shop is to cut the pieces in

    bool operator==(const SheetLayout&) const = default;

    [[nodiscard]] bool has_usual_margin() const { return margin == Point{paper_margin, paper_margin}; }
    /// The ways in which `sheet` may lie.
    [[nodiscard]] std::vector<Size> pages_of(Size sheet) const {
        if (shape == PageShape::any) {
            return {sheet, sheet.turned()};
        }
        return {(shape == PageShape::portrait) == (sheet.height >= sheet.width) ? sheet : sheet.turned()};
    }
};

/// Whether a piece fits a label only if it is turned, or fits it better so.
inline bool lies_turned(Size piece, Size label) {
    const auto excess = [&](Size size) {
        return std::max({size.width - label.width, size.height - label.height, 0.0});
    };
    return excess(piece.turned()) < excess(piece);
}

struct PrintSettings {
    std::optional<Size> paper = a4_paper; ///< none: each page takes the size of what is on it
    Duplex duplex = Duplex::long_edge;
    double bleed = 0;
    Ink ink = Ink::full;
    Point back_offset;
    int sets = 1;
    Purpose purpose = Purpose::home;
    Point scale{1, 1};    ///< how the printer stretches a page, which is undone beforehand
    double ink_limit = 0; ///< of a press, in per cent

    /// For pages that need a size of their own.
    [[nodiscard]] Size usual_paper() const { return paper.value_or(a4_paper); }
};

} // namespace pb
