#pragma once

// TOML files, each laid over everything that it includes.
#include "input/files.h"
#include "input/node.h"

#include <map>

namespace pb {

/// Reads each file once, however many files and scenarios include it.
class Includes {
public:
    explicit Includes(Files files) : files_(std::move(files)) {}

    [[nodiscard]] const Files& files() const { return files_; }

    /// Null if it, or anything that it includes, cannot be read.
    const Node* read(const fs::path& path, const Place& asked_at, Problems& problems);

    /// All the stock files of a subfolder, merged.
    Node read_stock(const fs::path& subfolder, Problems& problems);

    /// For each stock file that has been read, the line of the user's that led to it, if one did.
    [[nodiscard]] const std::map<const SourceFile*, Place>& included_at() const { return included_at_; }

private:
    std::optional<Node> over_its_includes(const Node& own, Problems& problems);
    std::optional<fs::path> locate(const Node& name, Problems& problems) const;

    Files files_;
    std::vector<fs::path> open_;
    std::map<fs::path, std::optional<Node>> done_;
    std::map<const SourceFile*, Place> included_at_;
};

} // namespace pb
