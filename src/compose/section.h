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

struct Section {
    const Component* component = nullptr; ///< none for the kit's own pages
    Sides sides = Sides::one;
    std::size_t pages = 0;
    std::function<Page(std::size_t index, Folio)> draw;
    std::string note = {};                               ///< what its margin says
    std::function<bool(std::size_t index)> is_back = {}; ///< where each page is one face
    std::shared_ptr<const Tag> tags = {};                ///< of a document
    const Workshop* workshop = nullptr;                  ///< that its component is drawn in, which may be a scenario's

    [[nodiscard]] bool two_sided() const { return sides == Sides::long_edge || sides == Sides::short_edge; }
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

std::size_t page_count(const Sections& sections);
/// The page at `index` of all the sections together.
Page draw_page(const Sections& sections, std::size_t index);

} // namespace pb
