// The lines that a machine follows.
#pragma once

#include "base/path.h"

namespace pb {

/// Closed paths round the outlines, whose edges may come in any order. An edge that two of them share is taken out of
/// both and comes first, as a plain line, so that it is cut once and while the sheet still holds it.
Path cut_once(const Path& outlines);

/// What a cutting machine's sensor looks for, on a page of that size: a square and two angles, to be filled in black.
Path registration_marks(Size page);

} // namespace pb
