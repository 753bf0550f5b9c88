// What stands round a map: the cartouche, the legend, the scale bar and the north arrow.
#pragma once

#include "layout/board/map.h"
#include "layout/panel.h"

namespace pb {

/// The title and the subtitle, if there is one, in a frame that fills `box`.
void draw_cartouche(const Map& map, const Value& title, const std::string& subtitle, const Rect& box, Picture& picture);
/// The same, with the board's own words.
void draw_cartouche(const Map& map, const Component& component, const Rect& box, Picture& picture);
/// The north arrow over the scale bar, which is `scale_drop` under the middle of the box.
void draw_compass(const Map& map, const Rect& box, double scale_drop, Picture& picture);
/// Just what the map uses, in as many columns as `width` holds. If it can, it has a gap at the `seam`.
Panel draw_legend(const Map& map, SetUp set_up, double width, std::optional<double> seam = {});
/// All of it, as a strip of the given width.
Panel draw_furniture(const Map& map, const Component& component, double width);

} // namespace pb
