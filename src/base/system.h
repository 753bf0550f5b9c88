// The only calls to the operating system. Nothing here throws but what writes.
#pragma once

#include "base/strings.h"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <optional>
#include <system_error>

namespace pb {

namespace fs = std::filesystem;

// Text is UTF-8 everywhere, but fs::path takes a plain string in the system's code page. So these are the only ways
// between the two. An ASCII literal may stand as it is.
fs::path to_path(std::string_view utf8);
std::string to_text(const fs::path& path);
/// With / between its parts on every system, for an archive or an address.
std::string to_portable_text(const fs::path& path);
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
std::optional<std::string> file_contents(const fs::path& file);
/// Hands over a file of any size, a piece at a time. False if it cannot be read to its end.
bool read_in_pieces(const fs::path& file, const std::function<void(std::string_view)>& take);
/// Differs once the file has been changed or replaced. Empty if there is none.
std::string change_mark(const fs::path& path);
bool may_write(const fs::path& path);

/// What the functions below throw.
struct WriteFault : std::system_error {
    WriteFault(fs::path where, std::error_code why) : std::system_error(why), path(std::move(where)) {}
    fs::path path;
};

void write_file(const fs::path& file, std::string_view bytes);
void stream_to_file(const fs::path& file, const std::function<void(std::ostream&)>& write);
/// Gives a file new contents, or else leaves it whole. Its owner, its permissions and all links to it stay.
void rewrite_file(const fs::path& file, std::string_view bytes);
void make_folders(const fs::path& folder);
/// Replaces any file at `to`.
void rename_file(const fs::path& from, const fs::path& to);

/// False if it could not be done.
bool try_to_make_folders(const fs::path& folder);
bool try_to_rename(const fs::path& from, const fs::path& to);
/// Removes a file, a link or an empty folder. False if it is still there.
bool try_to_remove(const fs::path& path);

/// The program's arguments without its own name, from those of `main`.
Strings program_arguments(int count, char** arguments);
fs::path program_path();
/// Punchboard's own, among the user's caches. It may not exist.
fs::path cache_folder();
/// Those that this process may use.
std::size_t core_count();
int process_id();
bool is_running(int process);
bool standard_error_is_terminal();
/// The user's own, best first, each as pl_PL and then as pl.
Strings system_languages();
/// Lets a listening socket take a port that was freed a moment ago, but never share one that is in use.
void keep_port_unshared(std::intptr_t socket);
/// Does nothing if there is no browser.
void open_in_browser(const std::string& address);

} // namespace pb
