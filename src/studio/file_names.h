// A game's files, by the names that the page knows them by.
#pragma once

#include "base/system.h"

namespace pb {

/// Such as "text" or "picture". Blank for a file that no game reads.
std::string kind_of_file(const fs::path& file);
/// With / between its parts. Blank if it lies outside the game's folder.
std::string name_within_game(const fs::path& path, const fs::path& game);
/// Refuses a name that leads out of the folder, or to a hidden file.
fs::path file_within(const fs::path& folder, const std::string& name);
/// Refuses what some system would not take as one file's name.
void require_plain_name(const std::string& name);
std::string media_type_of(const fs::path& file);

} // namespace pb
