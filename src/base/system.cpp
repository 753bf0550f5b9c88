// What the standard library and GLib do alike on every system.
#include "base/system.h"

#include <fstream>
#include <glib.h>

namespace pb {
namespace {

bool succeeds(const std::function<void()>& write) {
    try {
        write();
        return true;
    } catch (const WriteFault&) {
        return false;
    }
}

} // namespace

std::string extension_of(const fs::path& path) { return lower_case(to_text(path.extension())); }

std::optional<std::string> file_contents(const fs::path& file) {
    const auto size = size_of(file);
    const FileStream stream = size ? open_to_read(file) : nullptr;
    std::string bytes(size.value_or(0), '\0');
    if (!stream || std::fread(bytes.data(), 1, bytes.size(), stream.get()) != bytes.size()) {
        return std::nullopt;
    }
    return bytes;
}

bool read_in_pieces(const fs::path& file, const std::function<void(std::string_view)>& take) {
    constexpr std::size_t piece_bytes = std::size_t{1} << 16U;
    const FileStream stream = open_to_read(file);
    std::string piece(piece_bytes, '\0');
    while (stream && std::feof(stream.get()) == 0 && std::ferror(stream.get()) == 0) {
        take({piece.data(), std::fread(piece.data(), 1, piece.size(), stream.get())});
    }
    return stream && std::ferror(stream.get()) == 0;
}

void write_file(const fs::path& file, std::string_view bytes) {
    stream_to_file(file, [&](std::ostream& stream) { stream << bytes; });
}

void stream_to_file(const fs::path& file, const std::function<void(std::ostream&)>& write) {
    const fs::path name = name_for_system(file);
    if (name.empty()) {
        throw WriteFault(file, std::make_error_code(std::errc::invalid_argument));
    }
    std::ofstream stream(name, std::ios::binary);
    if (stream) {
        write(stream);
        stream.close();
    }
    if (!stream) {
        throw WriteFault(file, {errno, std::generic_category()});
    }
}

bool try_to_make_folders(const fs::path& folder) {
    return succeeds([&] { make_folders(folder); });
}

bool try_to_rename(const fs::path& from, const fs::path& to) {
    return succeeds([&] { rename_file(from, to); });
}

fs::path documents_folder() {
    const char* documents = g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS);
    return to_path(documents != nullptr ? documents : g_get_home_dir());
}

Strings system_languages() {
    Strings languages;
    for (const char* const* name = g_get_language_names(); *name != nullptr; ++name) {
        languages.emplace_back(*name);
    }
    return languages;
}

} // namespace pb
