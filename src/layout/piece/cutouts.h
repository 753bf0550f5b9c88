#pragma once

// Tracks and nets as pictures, each with its own cut line.
#include "layout/panel.h"
#include "layout/workshop.h"

namespace pb {

/// The track of that row, or the net whose faces start there.
Panel draw_cutout(const Tracks& tracks, std::size_t row, const Component& component, const Workshop& workshop);
Panel draw_cutout(const Nets& nets, std::size_t row, const Component& component, const Workshop& workshop);

/// Just the spaces of that row's track, to print on something else.
Panel draw_bare_track(const Tracks& tracks, std::size_t row, const Workshop& workshop);

/// The lines on such a picture, of that size, along which it is cut and folded.
struct CutoutLines {
    Path cut;
    Path folds = {};
};
CutoutLines lines_of(const Tracks& tracks, std::size_t row, Size size, const Workshop& workshop);
CutoutLines lines_of(const Nets& nets, std::size_t row, Size size, const Workshop& workshop);

/// Whatever has a `draw_cutout` is printed on shelves, and can be a document's figure.
template <class Held>
concept CutOutWhole = requires(const Held& held, const Component& component, const Workshop& workshop) {
    draw_cutout(held, 0, component, workshop);
};

/// Both sides of a standee and its base, from two faces of the piece's size.
Picture unfold_standee(const Group& near_side, const Group& far_side, const Pieces& pieces, const Workshop& workshop);

} // namespace pb
