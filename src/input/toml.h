#pragma once

#include "input/node.h"

#include <optional>

namespace pb {

/// A table that has no braces spans the heading or the key that made it.
std::optional<Node> read_toml(const Source& source, Problems& problems);

/// The tree that `--set a.b=value` means. A value that is not TOML is text. Nothing if the key is malformed.
std::optional<Node> read_assignment(const std::string& assignment);

} // namespace pb
