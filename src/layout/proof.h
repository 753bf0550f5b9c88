// The faults that only the finished picture shows.
#pragma once

#include "layout/studio.h"

namespace pb {

/// Text that is tiny, too near the cut or too faint, and coarse images.
void proof_face(const Picture& face, const Pieces& pieces, const Node& row, const Studio& studio);
void proof_images(const Picture& picture, const Place& place, const Studio& studio);
/// Sides that nothing but colour tells apart, where a photocopy or a colour-blind player would lose that.
void proof_sides(const Pieces& pieces, const Component& component, const Studio& studio);

} // namespace pb
