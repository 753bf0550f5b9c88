#pragma once

// The one tree that a game is read from: its files merged, with a scenario's and the command line's changes, in one
// language.
#include "load/includes.h"
#include "load/language.h"
#include "load/load.h"

namespace pb {

/// A game as its files have it, which all its drafts share.
struct WrittenGame {
    fs::path file;
    Includes includes;
    Node tree = {};
};

struct Draft {
    std::shared_ptr<WrittenGame> written;
    std::string scenario; ///< blank for the game as a whole
    LanguageChoice language;
    Node tree;
    int sets = 1;
    Purpose purpose = Purpose::home;

    [[nodiscard]] const Files& files() const { return written->includes.files(); }
};

/// Whether it is a lone table or map.
bool is_bare(const fs::path& file);

/// Where the settings would be that a game shares with those beside it.
fs::path shared_file_for(const fs::path& folder);

/// Null if a file cannot be parsed.
std::shared_ptr<WrittenGame> read_written(const fs::path& file, const LoadOptions& options, Problems& problems);

/// Nothing if it is in a format that this program does not read.
std::optional<Draft> draft_of(const std::shared_ptr<WrittenGame>& written, const std::string& scenario,
                              const LoadOptions& options, Problems& problems);

} // namespace pb
