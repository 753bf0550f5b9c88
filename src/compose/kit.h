#pragma once

#include "compose/section.h"

namespace pb {

/// All that one needs to play, in one run of pages. Two-sided sheets start on odd pages.
Sections compose_kit(const Sections& parts, const Studio& studio);

} // namespace pb
