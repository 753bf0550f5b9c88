// Painting a board's block of letters.
#pragma once

#include "edit/edit.h"
#include "studio/written.h"

namespace pb {

/// A cell's id and its new terrain.
using Strokes = std::map<std::string, std::string>;

/// From a line for each cell: its id, a space and its terrain.
Strokes strokes_in(std::string_view lines);
/// The cell with this id, unless the board has none or its crop hides it.
std::optional<std::size_t> paintable_cell(const Board& board, const std::string& id);
/// Names the bytes of the file that holds a board's terrain. Empty if that cannot be painted.
std::string terrain_stamp(const Board& board);
/// The terrain that the file has been given since the reading that is shown. Painting goes on from there, since the
/// error that holds that reading on show may be one to paint away.
Strokes repainted_cells(const Component& shown, const Snapshot& snapshot);
/// Rewrites just those letters. With a `stamp`, it refuses a file that no longer has that one.
void paint_terrain(Edit& edit, const Component& shown, const Strokes& strokes, const std::optional<std::string>& stamp,
                   const Snapshot& snapshot);

} // namespace pb
