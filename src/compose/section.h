// Runs of pages that are drawn only when they are asked for.
#pragma once

#include "layout/workshop.h"

#include <functional>

namespace pb {

/// A page's number in the file that it is going into, and that file's length.
struct Folio {
    std::size_t number = 1;
    std::size_t total = 1; ///< none for a page that is to share a sheet, and so has no margins
};

enum class Sides { one, long_edge, short_edge, folded };

/// A side of one of a component's rows.
struct RowFace {
    std::size_t row = 0;
    bool reverse = false;
};

struct Section {
    const Component* component = nullptr; ///< none for the kit's own pages
    Sides sides = Sides::one;
    std::size_t pages = 0;
    std::function<Page(std::size_t index, Folio)> draw;
    std::string note = {};                                  ///< what its margin says
    std::function<RowFace(std::size_t index)> face_on = {}; ///< where each page is one face
    std::shared_ptr<const Tag> tags = {};                   ///< of a document
    const Workshop* workshop = nullptr; ///< that its component is drawn in, which may be a scenario's

    [[nodiscard]] bool two_sided() const { return sides == Sides::long_edge || sides == Sides::short_edge; }
    [[nodiscard]] std::size_t sheets() const { return two_sided() ? (pages + 1) / 2 : pages; }
};
using Sections = std::vector<Section>;

/// Empty if the component has nothing to print, or does not fit the paper, which is reported.
Sections compose(const Component& component, const Workshop& workshop);

Sections compose(const Pieces& pieces, const Component& component, const Workshop& workshop);
Sections compose(const Board& board, const Component& component, const Workshop& workshop);
Sections compose(const Tracks& tracks, const Component& component, const Workshop& workshop);
Sections compose(const Nets& nets, const Component& component, const Workshop& workshop);
Sections compose(const Document& document, const Component& component, const Workshop& workshop);
Sections compose_for_shop(const Component& component, const Workshop& workshop);
Sections compose_aids(const Pieces& pieces, const Component& component, const Workshop& workshop);

/// Each row as often as it is printed. Of every `rows_each`, which make one thing, only the first.
std::vector<std::size_t> rows_to_print(const Rows& rows, int sets, std::size_t rows_each = 1);
/// Just those rows of a track or a net.
Sections compose_cutouts(const Component& component, const std::vector<std::size_t>& rows, const Workshop& workshop);

/// With only those of its pages.
Section some_pages(Section section, std::vector<std::size_t> pages);
std::size_t page_count(const Sections& sections);
/// The page at `index` of all the sections together.
Page draw_page(const Sections& sections, std::size_t index);

} // namespace pb
