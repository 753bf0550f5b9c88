#pragma once

#include "game/game.h"

namespace pb {

struct LoadOptions {
    fs::path stock; ///< the folder of stock templates
    std::optional<fs::path> root;
    std::string language;
    Node print;                  ///< settings from flags, which beat those of the game and of its components
    std::vector<Node> overrides; ///< from --set, which beat everything
    int sets = 1;
    Purpose purpose = Purpose::home;
    std::shared_ptr<FileLog> log;
    std::string scenario; ///< reads the game as it stands in this one
    int depth = 0;        ///< of games that take rows from other games
};

/// The game files and bare tables that a path stands for. Reports it if there are none.
std::vector<fs::path> find_games(const fs::path& path, Problems& problems);

/// Its folder's name, or a bare file's own.
std::string name_of_game(const fs::path& file);

/// Nothing if a file cannot be parsed. After any other error the game is still whole enough to look for more.
std::optional<Game> load_game(const fs::path& file, const LoadOptions& options, Problems& problems);

} // namespace pb
