// Tracks and nets as pictures, each with its own cut line.
#pragma once

#include "layout/panel.h"
#include "layout/studio.h"

namespace pb {

Panel draw_track(const Tracks& tracks, std::size_t row, const Component& component, const Studio& studio);
/// The net whose faces start at `row`.
Panel draw_net(const Nets& nets, std::size_t row, const Component& component, const Studio& studio);

/// Both sides of a standee and its base, from two faces of the piece's size.
Picture unfold_standee(const Group& near_side, const Group& far_side, const Pieces& pieces, const Studio& studio);

} // namespace pb
