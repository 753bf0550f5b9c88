// The only calls to the operating system. Nothing here throws but what writes. What each system does in its own way is
// in the folder `system`.
#pragma once

#include "base/handle.h"
#include "base/strings.h"

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <system_error>

namespace pb {

namespace fs = std::filesystem;

// Text is UTF-8 everywhere, but fs::path takes a plain string in the system's code page. So these are the only ways
// between the two. An ASCII literal may stand as it is.
fs::path to_path(std::string_view utf8);
/// With / between its parts on every system.
std::string to_text(const fs::path& path);
/// What a library or a stream must be given to open the file, however long its path. Empty if no file can be called so.
fs::path name_for_system(const fs::path& path);
/// The same in UTF-8, with the system's own slashes, which a long path on Windows needs.
std::string text_for_system(const fs::path& path);
/// Without . and .. where they can go. Unlike lexically_normal, it keeps the two slashes of Windows's //server/share.
fs::path normal_path(const fs::path& path);
/// In lower case, with its dot.
std::string extension_of(const fs::path& path);
inline constexpr std::string_view picture_extensions = ".png .jpg .jpeg .webp .svg";

bool is_file(const fs::path& path);
bool is_folder(const fs::path& path);
/// Whether anything has this name, even a link to nothing.
bool is_taken(const fs::path& path);
/// In alphabetical order. Empty if there is no such folder.
std::vector<fs::path> entries_of(const fs::path& folder);
/// Without . and .., and with links left as they are.
fs::path absolute_path(const fs::path& path);
/// Absolute, with links followed as far as the path exists. Empty if that cannot be done.
fs::path real_path(const fs::path& path);
/// With links followed. False if there is no such folder.
bool lies_under(const fs::path& path, const fs::path& folder);
std::optional<std::uintmax_t> size_of(const fs::path& file);

inline void close_stream(std::FILE* stream) { static_cast<void>(std::fclose(stream)); }
using FileStream = Handle<std::FILE, close_stream>;
/// Null if it cannot be opened. It gets in no other program's way.
FileStream open_to_read(const fs::path& file);
std::optional<std::string> file_contents(const fs::path& file);
/// Hands over a file of any size, a piece at a time. False if it cannot be read to its end.
bool read_in_pieces(const fs::path& file, const std::function<void(std::string_view)>& take);
/// Differs once the file has been changed or replaced. Empty if there is none.
std::string change_mark(const fs::path& path);
bool may_write(const fs::path& path);

/// What the functions below throw. Another program's hold on the file is `device_or_resource_busy`, and a name that
/// the system does not allow is `invalid_argument`.
struct WriteFault : std::system_error {
    WriteFault(fs::path where, std::error_code why) : std::system_error(why), path(std::move(where)) {}
    fs::path path;
};

void write_file(const fs::path& file, std::string_view bytes);
void stream_to_file(const fs::path& file, const std::function<void(std::ostream&)>& write);
/// Gives a file new contents, or else leaves it whole. All links to it stay, and on Linux its owner and permissions.
void rewrite_file(const fs::path& file, std::string_view bytes);
void make_folders(const fs::path& folder);
/// Replaces any file at `to`.
void rename_file(const fs::path& from, const fs::path& to);

/// It is held until its last copy goes, or the process ends.
using FileLock = std::shared_ptr<const void>;
/// Makes the file if need be. Null if it is locked already.
FileLock lock_file(const fs::path& file);

/// False if it could not be done.
bool try_to_make_folders(const fs::path& folder);
bool try_to_rename(const fs::path& from, const fs::path& to);
/// Removes a file, a link or an empty folder. False if it is still there.
bool try_to_remove(const fs::path& path);
/// A file to write and read, which goes when it is closed. Null if there can be none.
FileStream open_temporary_file();

/// The program's arguments without its own name, from those of `main`.
Strings program_arguments(int count, char** arguments);
fs::path program_path();
/// Punchboard's own, among the user's caches. It may not exist.
fs::path cache_folder();
/// The user's Documents, or the home folder if the desktop has none.
fs::path documents_folder();
/// Those that this process may use.
std::size_t core_count();
int process_id();
bool is_running(int process);
/// These take UTF-8, whether they lead to a console or to a file.
std::unique_ptr<std::ostream> standard_output();
std::unique_ptr<std::ostream> standard_error();
bool standard_error_is_terminal();
/// The user's own, best first, each as pl_PL and then as pl.
Strings system_languages();
/// Lets a listening socket take a port that was freed a moment ago, but never share one that is in use.
void keep_port_unshared(std::intptr_t socket);
/// Hands a web address, a file or a folder to the user's own program for it. False if none can be started.
bool open_outside(const std::string& target);

} // namespace pb
