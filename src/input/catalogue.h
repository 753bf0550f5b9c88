// The program's own sentences in other languages, from the JSON that the build makes of po/.
#pragma once

#include "base/message.h"
#include "base/system.h"

namespace pb {

/// English, and each language that has a catalogue in `folder`.
Strings catalogue_languages(const fs::path& folder);
/// English needs no file. It also stands in for a file that is damaged.
Catalogue read_catalogue(const fs::path& folder, const std::string& language);

} // namespace pb
