#pragma once

// A document's Markdown, with its live values, answers, breaks and pictures.
#include "load/loading.h"

namespace pb {

Passages read_prose(const Source& source, const Loading& loading);

} // namespace pb
