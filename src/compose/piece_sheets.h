#pragma once

#include "compose/section.h"
#include "layout/piece/faces.h"

namespace pb {

struct PickedPiece {
    std::shared_ptr<const PieceFaces> faces;
    std::size_t row = 0;
};

/// Whether the pieces of two components can lie side by side, and be cut as one.
bool are_cut_alike(const Component& one, const Component& other);

/// Pieces of any components that are cut like that one, on the fewest sheets.
Sections compose_picked(std::vector<PickedPiece> picked, const Component& like, const std::string& title,
                        const Workshop& workshop);

} // namespace pb
