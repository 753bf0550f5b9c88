#pragma once

#include "base/printing.h"
#include "picture/picture.h"

namespace pb {

/// The picture as it prints with less ink. Large fills become outlines, and what was light on them turns dark.
Picture with_ink(Picture picture, Ink ink);

} // namespace pb
