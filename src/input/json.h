#pragma once

#include "input/node.h"

namespace pb {

/// JSON as a tree. Only a syntax error has a place of its own. A list of whole numbers becomes one text, "1,2,3,".
std::optional<Node> read_json(const Source& source, Problems& problems);

} // namespace pb
