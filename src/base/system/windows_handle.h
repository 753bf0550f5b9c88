#pragma once

#include "base/system.h"

#include <windows.h>

namespace pb {

inline void close_system_handle(HANDLE handle) { CloseHandle(handle); }
using SystemHandle = Handle<void, close_system_handle>;

/// Null if it cannot be opened. With no `access`, it may be a folder, and gets in no other program's way.
inline SystemHandle open_handle(const fs::path& path, DWORD access = 0, DWORD creation = OPEN_EXISTING,
                                DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE) {
    HANDLE handle = CreateFileW(name_for_system(path).c_str(), access, sharing, nullptr, creation,
                                access == 0 ? FILE_FLAG_BACKUP_SEMANTICS : FILE_ATTRIBUTE_NORMAL, nullptr);
    return SystemHandle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

} // namespace pb
