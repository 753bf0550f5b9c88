// What the preview's page asks for. The pictures are the printing code's own.
#pragma once

#include "app/preview/session.h"

namespace pb {

/// A request that cannot be met, with its HTTP status.
struct Refusal {
    int status = 400;
    Message message;
    bool stale = false; ///< the page has an older file than the disk
};

/// A cell's id and its new terrain.
using Strokes = std::map<std::string, std::string>;

std::string state_json(const Snapshot& snapshot);
/// Each with the piece that it is about, if any.
std::string preview_problems_json(Reading& reading, const Catalogue& catalogue);
/// Where a board's grid lies in its picture, and what it can be painted with.
std::string board_json(const Component& component, const Snapshot& snapshot);
/// Each layer's box, file and line.
std::string layers_json(const Component& component, std::size_t row, bool back, Reading& reading);

std::string piece_svg(const Component& component, std::size_t row, bool back, double bleed, Reading& reading);
/// Strokes and the set-up change the legend, and so the sheet; each picture therefore has measures of its own.
struct MapPicture {
    std::string png;
    std::string measures_json;
};
MapPicture map_picture(Component component, const Strokes& strokes, bool set_up, double pixels, Reading& reading);

/// The cell with this id, unless the board has none or its crop hides it.
std::optional<std::size_t> paintable_cell(const Board& board, const std::string& id);
/// Names the bytes of the file that holds a board's terrain. Empty if that cannot be painted.
std::string terrain_stamp(const Board& board);
/// The terrain that the file has been given since the reading that is shown. Painting goes on from there, since the
/// error that holds that reading on show may be one to paint away.
Strokes repainted_cells(const Component& shown, const Snapshot& snapshot);
/// Rewrites just those letters, unless the file no longer has that stamp.
void save_terrain(const Component& shown, const Strokes& strokes, const std::string& stamp, const Snapshot& snapshot);

} // namespace pb
