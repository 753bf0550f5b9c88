// One panel of a sheet: its frame and heading, what it shows, and its note.
#pragma once

#include "layout/board/furniture.h"

namespace pb {

/// The least that it needs if it may be that wide. That is wider, if what it shows cannot be narrowed so far.
Size room_for_panel(const SheetPanel& panel, const Map& map, double width);
/// Warns if the box is too small.
void draw_panel(const SheetPanel& panel, const Map& map, const Component& component, const Rect& box, Picture& picture);

} // namespace pb
