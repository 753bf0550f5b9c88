// A document as the smallest parts that a column may end between.
#pragma once

#include "layout/document/setting.h"

namespace pb {

struct Slice {
    Panel panel;
    double gap = 0;
    bool keep = false; ///< with the next
    bool wide = false;
    bool floats = false;
    std::string starts = {};                  ///< a "page" or a "column"
    std::shared_ptr<const Panel> header = {}; ///< of a table's row
    std::string heading = {};
    int level = 0;
    std::string entry_for = {}; ///< in the contents, the heading whose page number it gets
};
using Slices = std::vector<Slice>;

/// A first heading of level 1 is the title, with an italic paragraph after it as its subtitle.
Slices slice_document(const std::vector<Block>& blocks, const Setting& setting);
/// Lists the headings, under the title.
void add_contents(Slices& slices, const Setting& setting);
/// The band with the title, the museum's name and its logo.
Panel draw_masthead(const Spans& title, const Spans& subtitle, const Place& place, const Setting& setting);

} // namespace pb
