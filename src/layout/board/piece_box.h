// Pieces at their true size, each as often as it is printed, as in a box of reinforcements.
#pragma once

#include "layout/panel.h"
#include "layout/workshop.h"

namespace pb {

/// In their groups, in as many lines as the room's width takes. Those below the room are measured, but not drawn.
Panel draw_piece_box(const SheetPanel& panel, const Pieces& pieces, Size room, const TextStyle& caption,
                     const Workshop& workshop);

} // namespace pb
