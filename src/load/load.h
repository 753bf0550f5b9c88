#pragma once

// From a game's files to its model.
#include "input/files.h"
#include "input/node.h"
#include "model/game.h"

namespace pb {

struct LoadOptions {
    fs::path stock; ///< the folder of stock templates
    std::optional<fs::path> root;
    std::string language;
    Node print;                  ///< settings from flags, which beat those of the game and of its components
    std::vector<Node> overrides; ///< from --set, which beat everything
    int sets = 1;
    Purpose purpose = Purpose::home;
    std::shared_ptr<FileLog> log;            ///< hears of every file that is asked for
    std::map<fs::path, std::string> unsaved; ///< as in `Files`
};

/// The game files and bare tables that a path stands for. Reports it if there are none.
std::vector<fs::path> find_games(const fs::path& path, Problems& problems);

/// Its folder's name, or a bare file's own.
std::string name_of_game(const fs::path& file);

/// What the game in that file may read.
Files files_of(const fs::path& file, const LoadOptions& options);

/// Nothing if a file cannot be parsed. After any other error the game is still whole enough to look for more.
std::optional<Game> load_game(const fs::path& file, const LoadOptions& options, Problems& problems);

/// Every key that a game may hold, as a page of the manual.
std::string game_reference();
std::string game_json_schema();

} // namespace pb
