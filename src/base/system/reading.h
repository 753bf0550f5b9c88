#pragma once

#include "base/handle.h"
#include "base/system.h"

namespace pb {

inline void close_stream(std::FILE* stream) { static_cast<void>(std::fclose(stream)); }
using FileStream = Handle<std::FILE, close_stream>;

/// Null if it cannot be opened. It gets in no other program's way.
FileStream open_to_read(const fs::path& file);

} // namespace pb
