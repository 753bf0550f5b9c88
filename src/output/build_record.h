// The list, kept in each output folder, of the files that builds wrote there. Nothing else is ever removed.
#pragma once

#include "base/inventory.h"
#include "base/system.h"

#include <map>

namespace pb {

inline constexpr std::string_view build_record_name = ".punchboard";

struct RecordedFile {
    std::string edition;     ///< the target, format and language of the build that wrote it
    std::string fingerprint; ///< of its bytes
};

struct BuildRecord {
    std::map<std::string, RecordedFile> files; ///< by their names
    Inventory printed;                         ///< by the builds for a home printer
};

/// Empty if the folder has none. Lines that name no file of the folder itself are passed over.
BuildRecord read_build_record(const fs::path& folder);
std::string build_record_text(const BuildRecord& record);
/// Empty if the file cannot be read.
std::string fingerprint_of(const fs::path& file);

} // namespace pb
