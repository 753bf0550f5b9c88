#pragma once

#include "edit/change.h"
#include "edit/text_file.h"

namespace pb {

/// The smallest change of the text that has that meaning. The result is read back, and refused if it has any other.
void change_toml(TextFile& file, const Change& change);

/// Refuses a file that is not TOML.
Node tree_of(const TextFile& file);

} // namespace pb
