// What the standard library and GLib do alike on every system.
#include "base/system.h"

#include <algorithm>
#include <fstream>
#include <glib.h>

namespace pb {

fs::path to_path(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string to_text(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string to_portable_text(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string extension_of(const fs::path& path) { return lower_case(to_text(path.extension())); }

bool is_file(const fs::path& path) {
    std::error_code fault;
    return fs::is_regular_file(path, fault);
}

bool is_folder(const fs::path& path) {
    std::error_code fault;
    return fs::is_directory(path, fault);
}

bool is_taken(const fs::path& path) {
    std::error_code fault;
    return fs::exists(fs::symlink_status(path, fault));
}

std::vector<fs::path> entries_of(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code fault;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, fault), end; !fault && entry != end;
         entry.increment(fault)) {
        entries.push_back(folder / entry->path().filename());
    }
    std::ranges::sort(entries);
    return entries;
}

fs::path absolute_path(const fs::path& path) {
    std::error_code fault;
    return fs::absolute(path.empty() ? "." : path, fault).lexically_normal();
}

fs::path real_path(const fs::path& path) {
    std::error_code fault;
    const fs::path real = fs::weakly_canonical(fs::absolute(path.empty() ? "." : path, fault), fault);
    return real.has_filename() ? real : real.parent_path();
}

bool lies_under(const fs::path& path, const fs::path& folder) {
    const fs::path real = real_path(path);
    const fs::path top = real_path(folder);
    return is_folder(top) && std::mismatch(top.begin(), top.end(), real.begin(), real.end()).first == top.end();
}

std::optional<std::uintmax_t> size_of(const fs::path& file) {
    std::error_code fault;
    const std::uintmax_t size = fs::file_size(file, fault);
    return fault ? std::nullopt : std::optional(size);
}

std::optional<std::string> file_contents(const fs::path& file) {
    const auto size = size_of(file);
    if (!size) {
        return std::nullopt;
    }
    std::string bytes(*size, '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) {
        return std::nullopt;
    }
    return bytes;
}

bool read_in_pieces(const fs::path& file, const std::function<void(std::string_view)>& take) {
    constexpr std::size_t piece_bytes = std::size_t{1} << 16U;
    std::ifstream stream(file, std::ios::binary);
    std::string piece(piece_bytes, '\0');
    while (stream) {
        stream.read(piece.data(), std::ssize(piece));
        take({piece.data(), static_cast<std::size_t>(stream.gcount())});
    }
    return stream.eof();
}

void write_file(const fs::path& file, std::string_view bytes) {
    stream_to_file(file, [&](std::ostream& stream) { stream << bytes; });
}

void stream_to_file(const fs::path& file, const std::function<void(std::ostream&)>& write) {
    std::ofstream stream(file, std::ios::binary);
    if (stream) {
        write(stream);
        stream.close();
    }
    if (!stream) {
        throw WriteFault(file, {errno, std::generic_category()});
    }
}

void make_folders(const fs::path& folder) {
    std::error_code fault;
    fs::create_directories(folder.empty() ? "." : folder, fault);
    if (fault) {
        throw WriteFault(folder, fault);
    }
}

void rename_file(const fs::path& from, const fs::path& to) {
    std::error_code fault;
    fs::rename(from, to, fault);
    if (fault) {
        throw WriteFault(to, fault);
    }
}

bool try_to_make_folders(const fs::path& folder) {
    std::error_code fault;
    fs::create_directories(folder, fault);
    return !fault;
}

bool try_to_rename(const fs::path& from, const fs::path& to) {
    std::error_code fault;
    fs::rename(from, to, fault);
    return !fault;
}

bool try_to_remove(const fs::path& path) {
    std::error_code fault;
    fs::remove(path, fault);
    return !fault;
}

fs::path cache_folder() { return to_path(g_get_user_cache_dir()) / "punchboard"; }

} // namespace pb
