// Files on Windows, where another program may hold one so that it cannot be changed.
#include "base/system/windows_handle.h"

#include <algorithm>
#include <fcntl.h>
#include <glib.h>
#include <io.h>

namespace pb {
namespace {

std::error_code fault_for(DWORD error) {
    switch (error) {
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE: return std::make_error_code(std::errc::device_or_resource_busy);
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT: return std::make_error_code(std::errc::permission_denied);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return std::make_error_code(std::errc::no_space_on_device);
    case ERROR_ALREADY_EXISTS:
    case ERROR_FILE_EXISTS: return std::make_error_code(std::errc::file_exists);
    default: return {static_cast<int>(error), std::system_category()};
    }
}

WriteFault last_fault(const fs::path& file) {
    const DWORD error = GetLastError();
    return {file, name_for_system(file).empty() ? std::make_error_code(std::errc::invalid_argument) : fault_for(error)};
}

std::optional<BY_HANDLE_FILE_INFORMATION> facts_of(const SystemHandle& file) {
    BY_HANDLE_FILE_INFORMATION facts{};
    return file && GetFileInformationByHandle(file.get(), &facts) != 0 ? std::optional(facts) : std::nullopt;
}

std::optional<DWORD> attributes_of(const fs::path& path) {
    const DWORD attributes = GetFileAttributesW(name_for_system(path).c_str());
    return attributes == INVALID_FILE_ATTRIBUTES ? std::nullopt : std::optional(attributes);
}

void close_listing(HANDLE listing) { FindClose(listing); }

/// Makes `bytes` the whole file, and waits until the disk has them.
bool fill(const SystemHandle& file, std::string_view bytes) {
    DWORD written = 0;
    return WriteFile(file.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) != 0 &&
           written == bytes.size() && SetEndOfFile(file.get()) != 0 && FlushFileBuffers(file.get()) != 0;
}

/// A virus scanner or the search index holds each new file for a moment.
bool with_patience(const std::function<bool()>& attempt) {
    constexpr int most_attempts = 20;
    constexpr DWORD milliseconds_between = 50;
    for (int n = 1; !attempt(); ++n) {
        if (n == most_attempts || GetLastError() != ERROR_SHARING_VIOLATION) {
            return false;
        }
        Sleep(milliseconds_between);
    }
    return true;
}

bool move_over(const fs::path& from, const fs::path& to) {
    return with_patience([&] {
        return MoveFileExW(name_for_system(from).c_str(), name_for_system(to).c_str(), MOVEFILE_REPLACE_EXISTING) != 0;
    });
}

/// A crash cannot leave half a file this way. False if no twin can take the file's place, as while it is being read.
bool replace_by_twin(const fs::path& file, std::string_view bytes) {
    const fs::path name =
        file.parent_path() / to_path("." + to_text(file.filename()) + "." + std::to_string(process_id()) + ".part");
    SystemHandle twin = open_handle(name, GENERIC_WRITE, CREATE_NEW);
    if (!twin) {
        return false;
    }
    const bool filled = fill(twin, bytes);
    twin.reset();
    const bool replaced = filled && move_over(name, file);
    if (!replaced) {
        try_to_remove(name);
    }
    return replaced;
}

SystemHandle open_to_write(const fs::path& file) {
    SystemHandle opened;
    if (!with_patience([&] { return (opened = open_handle(file, GENERIC_WRITE)) != nullptr; })) {
        throw last_fault(file);
    }
    return opened;
}

} // namespace

bool is_file(const fs::path& path) {
    return (attributes_of(path).value_or(FILE_ATTRIBUTE_DIRECTORY) & FILE_ATTRIBUTE_DIRECTORY) == 0;
}

bool is_folder(const fs::path& path) { return (attributes_of(path).value_or(0) & FILE_ATTRIBUTE_DIRECTORY) != 0; }

bool is_taken(const fs::path& path) { return attributes_of(path).has_value(); }

std::vector<fs::path> entries_of(const fs::path& folder) {
    // The pattern is as long as the path of an entry, and so has the prefix for long paths whenever it needs one.
    std::wstring pattern = name_for_system(folder / "_").native();
    if (pattern.empty()) {
        return {};
    }
    pattern.back() = L'*';
    WIN32_FIND_DATAW entry{};
    HANDLE first = FindFirstFileW(pattern.c_str(), &entry);
    if (first == INVALID_HANDLE_VALUE) {
        return {};
    }
    const Handle<void, close_listing> listing(first);
    std::vector<fs::path> entries;
    for (bool more = true; more; more = FindNextFileW(listing.get(), &entry) != 0) {
        if (const fs::path name(entry.cFileName); name != "." && name != "..") {
            entries.push_back(folder / name);
        }
    }
    std::ranges::sort(entries);
    return entries;
}

std::optional<std::uintmax_t> size_of(const fs::path& file) {
    const auto facts = facts_of(open_handle(file));
    if (!facts || (facts->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
        return std::nullopt;
    }
    return (std::uintmax_t{facts->nFileSizeHigh} << 32U) | facts->nFileSizeLow;
}

/// The C library's own fopen fails while another program has the right to delete the file, as one that syncs it may.
FileStream open_to_read(const fs::path& file) {
    SystemHandle opened = open_handle(file, GENERIC_READ);
    if (!opened) {
        return nullptr;
    }
    return FileStream(_fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(opened.release()), _O_RDONLY), "rb"));
}

std::string change_mark(const fs::path& path) {
    const auto facts = facts_of(open_handle(path));
    if (!facts) {
        return "";
    }
    // With the file's number, so that an editor's save by renaming shows too.
    Strings numbers;
    for (const DWORD number : {facts->nFileIndexHigh, facts->nFileIndexLow, facts->nFileSizeLow,
                               facts->ftLastWriteTime.dwHighDateTime, facts->ftLastWriteTime.dwLowDateTime}) {
        numbers.push_back(std::to_string(number));
    }
    return joined(numbers, " ");
}

bool may_write(const fs::path& path) {
    // On a folder, that attribute only tells Explorer that it has an icon of its own.
    return is_folder(path) || (attributes_of(path).value_or(FILE_ATTRIBUTE_READONLY) & FILE_ATTRIBUTE_READONLY) == 0;
}

void rewrite_file(const fs::path& file, std::string_view bytes) {
    const auto facts = facts_of(open_to_write(file));
    if (!facts || !may_write(file)) {
        throw WriteFault(file, std::make_error_code(std::errc::permission_denied));
    }
    if (facts->nNumberOfLinks == 1 && replace_by_twin(real_path(file), bytes)) {
        return;
    }
    // Windows finds room for a whole write before it changes anything.
    if (const SystemHandle original = open_to_write(file); !fill(original, bytes)) {
        throw last_fault(file);
    }
}

void make_folders(const fs::path& folder) {
    if (folder.empty() || is_folder(folder)) {
        return;
    }
    if (folder.has_relative_path()) {
        make_folders(folder.parent_path());
    }
    if (CreateDirectoryW(name_for_system(folder).c_str(), nullptr) == 0) {
        const DWORD error = GetLastError();
        if (!is_folder(folder)) {
            SetLastError(error);
            throw last_fault(folder);
        }
    }
}

void rename_file(const fs::path& from, const fs::path& to) {
    if (!move_over(from, to)) {
        throw last_fault(to);
    }
}

FileLock lock_file(const fs::path& file) {
    constexpr DWORD unshared = 0;
    SystemHandle opened = open_handle(file, GENERIC_WRITE, OPEN_ALWAYS, unshared);
    if (!opened && GetLastError() != ERROR_SHARING_VIOLATION) {
        throw last_fault(file);
    }
    return opened;
}

bool try_to_remove(const fs::path& path) {
    const fs::path name = name_for_system(path);
    return !is_taken(path) || with_patience([&] {
        return (is_folder(path) ? RemoveDirectoryW(name.c_str()) : DeleteFileW(name.c_str())) != 0;
    });
}

/// The C library's own tmpfile writes at the top of the drive, where only an administrator may.
FileStream open_temporary_file() {
    const Handle<char, g_free> unique(g_uuid_string_random());
    const fs::path file = to_path(g_get_tmp_dir()) / to_path(std::string("punchboard-") + unique.get());
    return FileStream(_wfopen(name_for_system(file).c_str(), L"w+bTD"));
}

} // namespace pb
