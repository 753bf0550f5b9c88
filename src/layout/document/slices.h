// A document as the smallest parts that a column may end between.
#pragma once

#include "layout/document/house_style.h"

namespace pb {

enum class Starts { nothing, column, page };

struct Slice {
    Panel panel;
    double gap = 0;
    bool keep = false; ///< with the next
    bool wide = false;
    bool floats = false;
    Starts starts = Starts::nothing;
    std::shared_ptr<const Panel> header = {}; ///< of a table's row
    std::string heading = {};
    int level = 0;
    std::string entry_for = {}; ///< in the contents, the heading whose page number it gets
    SharedTag entry = {};       ///< and the tag that the number goes into
};
using Slices = std::vector<Slice>;

inline void append(Slices& all, Slices more) { std::ranges::move(more, std::back_inserter(all)); }

Slices slice_blocks(const Passages& blocks, const HouseStyle& house);
/// A first heading of level 1 is the title, with an italic paragraph after it as its subtitle.
Slices slice_document(const Passages& blocks, const HouseStyle& house);
/// Lists the headings, under the title.
void add_contents(Slices& slices, const HouseStyle& house);
/// The band with the title, the museum's name and its logo.
Panel draw_masthead(const Spans& title, const Spans& subtitle, const Place& place, const HouseStyle& house);

} // namespace pb
