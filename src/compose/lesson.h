// A game for a class: a teacher's page, and one master of all that is to be copied.
#pragma once

#include "compose/section.h"

namespace pb {

/// The kit's parts, the worksheets, and any key that says more than the teacher's page will.
bool belongs_in_lesson(const Component& component, const Game& game);

/// `parts` are composed for one set.
Sections compose_lesson(Sections parts, int sets, const Workshop& workshop);

} // namespace pb
