// A sheet of a given size: where its grid goes, and the bands of panels along its edges.
#pragma once

#include "layout/board/furniture.h"

namespace pb {

struct SheetPlan {
    Size size;
    Rect window;  ///< what the board shows, in its own coordinates
    Point corner; ///< of that, on the sheet
    std::map<SheetEdge, Rect> bands;
};

/// A sheet that is too small is reported, and enlarged.
SheetPlan plan_sheet(const MapSheet& sheet, const Board& board, const Workshop& workshop);
/// The paper and the panels.
Picture draw_bands(const MapSheet& sheet, const SheetPlan& plan, const Map& map, const Component& component);

} // namespace pb
