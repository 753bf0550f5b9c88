#pragma once

#include "input/files.h"

namespace pb {

/// A TOML file laid over everything that it includes.
std::optional<Node> read_with_includes(const fs::path& path, const Place& asked_at, const Files& files,
                                       Problems& problems);

/// The names that `include` and `template` find among the stock files.
Strings stock_names(const Files& files, const fs::path& subfolder = {});

} // namespace pb
