#pragma once

#include "input/node.h"

namespace pb {

/// JSON as a tree, in which every single value is a text. A list of whole numbers becomes one text, "1,2,3,".
std::optional<Node> read_json(const Source& source, Problems& problems);

} // namespace pb
