// The games that the studio was given, and those that have since appeared beside them.
#pragma once

#include "base/problem.h"
#include "base/system.h"

namespace pb {

class Shelf {
public:
    /// A folder may be empty. Any other path that has no game is reported.
    Shelf(const std::vector<fs::path>& paths, Problems& problems);

    /// Looks again. A game keeps its index, even once it is gone.
    std::vector<fs::path> games();
    fs::path game(std::size_t index);
    /// Where new games go. Nothing if only games were given.
    [[nodiscard]] std::optional<fs::path> folder() const;

private:
    std::vector<fs::path> folders_;
    std::mutex mutex_;
    std::vector<fs::path> games_;
};

/// The only one in which the studio writes for that game.
fs::path folder_of_game(const fs::path& file);

} // namespace pb
