// Changing values in a user's file, and no other byte of it.
#pragma once

#include "base/problem.h"

namespace pb {

struct Replacement {
    Place place;      ///< whose span is replaced
    std::string text; ///< UTF-8, as it is to be written
};

/// `bytes`, which are those of the places' file, with each replacement made in the file's own encoding. Nothing if that
/// lacks one of the characters, or if two spans overlap.
std::optional<std::string> with_replacements(std::string_view bytes, std::vector<Replacement> replacements);

} // namespace pb
