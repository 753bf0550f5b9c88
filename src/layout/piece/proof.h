#pragma once

// The faults that only the finished picture shows.
#include "layout/workshop.h"

namespace pb {

/// Text that is tiny, too near the cut or too faint, and coarse images. `row` is the place of last resort.
void proof_face(const Picture& face, const Pieces& pieces, const Place& row, const Message& whose,
                const Workshop& workshop);

void proof_images(const Picture& picture, const Place& place, const Workshop& workshop);

/// Sides that nothing but colour tells apart, where a photocopy or a colour-blind player would lose that.
void proof_sides(const Pieces& pieces, const Workshop& workshop);

} // namespace pb
