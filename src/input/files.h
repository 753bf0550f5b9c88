// The only way in for a game's files. It keeps a game inside its root and the stock templates.
#pragma once

#include "input/node.h"

#include <optional>

namespace pb {

namespace fs = std::filesystem;

struct Files {
    fs::path folder; ///< the game's own
    fs::path root;   ///< nothing above it is read
    fs::path stock;  ///< the stock templates

    /// Looks beside the file in which `name` was written, then in the game's folder, then in the stock.
    std::optional<fs::path> find(const Node& name, Problems& problems, Severity if_missing = Severity::error) const;
    [[nodiscard]] bool may_read(const fs::path& path) const;
    /// A problem is placed at `asked_at`, where the file was named.
    Source read_text(const fs::path& path, const Place& asked_at, Problems& problems,
                     const std::string& encoding = "") const;
};

std::optional<std::string> read_bytes(const fs::path& path, const Place& asked_at, Problems& problems);
/// In alphabetical order. Empty if there is no such folder.
std::vector<fs::path> entries_of(const fs::path& folder);
bool is_file(const fs::path& path);

} // namespace pb
