// The program's own sentences in other languages, from gettext's PO files.
#pragma once

#include "base/message.h"
#include "base/system.h"

namespace pb {

/// English, and each language that has a catalogue in `folder`.
Strings catalogue_languages(const fs::path& folder);
/// English needs no file. What a damaged one lacks is said in English.
Catalogue read_catalogue(const fs::path& folder, const std::string& language);

} // namespace pb
