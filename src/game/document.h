#pragma once

#include "game/pieces.h"
#include "input/markdown.h"

namespace pb {

struct Document {
    std::vector<Source> sources;
    std::vector<Block> blocks;
    Size sheet;       ///< the paper that it is printed on
    Size page;        ///< of one page, panel or label
    std::string fold; ///< none, leaflet or booklet
    double scale = 1; ///< of its measures, from the canvas to the page
    double text_size = 0;
    int columns = 1;
    int most_pages = 0; ///< none: as many as it takes
};

} // namespace pb
