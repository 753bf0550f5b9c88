// Where pieces go on pages. Pure geometry: the backs' places are derived from the fronts'.
#pragma once

#include "base/printing.h"

#include <vector>

namespace pb {

struct SheetRequest {
    SheetLayout layout;
    Size piece;
    Outline outline = Outline::rectangle;
    double bleed = 0;
    Duplex duplex = Duplex::none;
    std::vector<std::size_t> groups; ///< how many pieces each has
    double reserved = 0;             ///< extra room at the top and the bottom, for a note
};

struct Slot {
    Point centre;
    int turns = 0; ///< quarter turns clockwise

    [[nodiscard]] Rect box(Size piece) const { return Rect::around(centre, turns % 2 == 0 ? piece : piece.turned()); }
    /// From the piece's own coordinates to the page's.
    [[nodiscard]] Transform placing(Size piece) const;
};

struct Heading {
    std::size_t group = 0;
    Point at; ///< the left end of the room above the group's first strip
};

struct Sheet {
    std::size_t first = 0; ///< the number of the piece in its first slot
    std::vector<Slot> slots;
    std::vector<Heading> headings;
};

struct Imposition {
    Size page;
    Duplex duplex = Duplex::none;
    bool mirror_across = true; ///< backs are mirrored left to right; otherwise top to bottom
    std::vector<Sheet> sheets;

    /// The slot that ends up behind `front`, once the sheet is turned over or folded.
    [[nodiscard]] Slot behind(const Slot& front) const;
};

/// Whether a back is its front mirrored left to right, on a page that is turned over on that edge.
inline bool mirrors_across(Size page, bool on_short_edge) { return on_short_edge != (page.height >= page.width); }

/// Nothing if not even one piece fits, or not the columns and rows that are asked for.
std::optional<Imposition> impose(const SheetRequest& request);
/// How much wider and taller the paper would have to be, in the arrangement that comes nearest to fitting.
Size shortfall_of(const SheetRequest& request);

} // namespace pb
