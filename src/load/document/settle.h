#pragma once

// What a document's text depends on that is known only once the whole game has been read.
#include "load/loading.h"

namespace pb {

/// Leaves out the passages under each `{if}` that does not hold, and gives the game's fields their bold and italic.
void settle_documents(const Loading& loading);

} // namespace pb
