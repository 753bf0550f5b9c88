// What is wrong with a font file that a game brings or names.
#pragma once

#include "base/problem.h"

namespace pb {

/// Reports what will not print as its user expects. False if the file cannot be used at all.
bool check_font(const std::filesystem::path& file, Problems& problems);

} // namespace pb
