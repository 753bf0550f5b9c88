// Paths and files on Linux.
#include "base/system.h"

#include <algorithm>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace pb {
namespace {

constexpr mode_t permission_bits = 07777;

WriteFault last_fault(const fs::path& file) { return {file, {errno, std::generic_category()}}; }

/// Closes a file descriptor.
class OpenFile {
public:
    OpenFile(const fs::path& file, int flags) : descriptor_(open(file.c_str(), flags | O_CLOEXEC, S_IRUSR | S_IWUSR)) {}
    ~OpenFile() {
        if (is_open()) {
            close(descriptor_);
        }
    }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;

    [[nodiscard]] bool is_open() const { return descriptor_ >= 0; }
    [[nodiscard]] int descriptor() const { return descriptor_; }

    /// Makes `bytes` the whole file, and waits until the disk has them.
    [[nodiscard]] bool fill(std::string_view bytes) const {
        for (std::string_view rest = bytes; !rest.empty();) {
            const ssize_t written = write(descriptor_, rest.data(), rest.size());
            if (written <= 0) {
                return false;
            }
            rest.remove_prefix(static_cast<std::size_t>(written));
        }
        return ftruncate(descriptor_, static_cast<off_t>(bytes.size())) == 0 && fsync(descriptor_) == 0;
    }

private:
    int descriptor_;
};

/// A crash cannot leave half a file this way. False if no twin with the same owner can take the file's place.
bool replace_by_twin(const fs::path& file, const struct stat& status, std::string_view bytes) {
    const fs::path name =
        file.parent_path() / to_path("." + to_text(file.filename()) + "." + std::to_string(process_id()) + ".part");
    const OpenFile twin(name, O_WRONLY | O_CREAT | O_EXCL);
    if (!twin.is_open()) {
        return false;
    }
    const bool replaced = fchown(twin.descriptor(), status.st_uid, status.st_gid) == 0 &&
                          fchmod(twin.descriptor(), status.st_mode & permission_bits) == 0 && twin.fill(bytes) &&
                          rename(name.c_str(), file.c_str()) == 0;
    if (!replaced) {
        try_to_remove(name);
    }
    return replaced;
}

} // namespace

fs::path to_path(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string to_text(const fs::path& path) { return path.native(); }

fs::path name_for_system(const fs::path& path) { return path; }

std::string text_for_system(const fs::path& path) { return path.native(); }

fs::path normal_path(const fs::path& path) { return path.lexically_normal(); }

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
    return normal_path(fs::absolute(path.empty() ? "." : path, fault));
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

FileStream open_to_read(const fs::path& file) { return FileStream(std::fopen(file.c_str(), "rbe")); }

std::string change_mark(const fs::path& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) {
        return "";
    }
    // With the inode, so that an editor's save by renaming shows too.
    return joined({std::to_string(status.st_ino), std::to_string(status.st_size), std::to_string(status.st_ctim.tv_sec),
                   std::to_string(status.st_ctim.tv_nsec)},
                  " ");
}

bool may_write(const fs::path& path) { return access(path.c_str(), W_OK) == 0; }

void rewrite_file(const fs::path& file, std::string_view bytes) {
    const OpenFile original(file, O_WRONLY);
    struct stat status {};
    if (!original.is_open() || fstat(original.descriptor(), &status) != 0) {
        throw last_fault(file);
    }
    if ((status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0) { // the system would let root write it
        throw WriteFault(file, std::make_error_code(std::errc::permission_denied));
    }
    if (status.st_nlink == 1 && replace_by_twin(real_path(file), status, bytes)) {
        return;
    }
    // Room comes first, so that a full disk stops the write before it changes anything.
    if (const int fault = bytes.empty() ? 0 : posix_fallocate(original.descriptor(), 0, std::ssize(bytes))) {
        throw WriteFault(file, {fault, std::generic_category()});
    }
    if (!original.fill(bytes)) {
        throw last_fault(file);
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

FileLock lock_file(const fs::path& file) {
    auto opened = std::make_shared<const OpenFile>(file, O_RDWR | O_CREAT);
    if (opened->is_open() && flock(opened->descriptor(), LOCK_EX | LOCK_NB) == 0) {
        return opened;
    }
    if (errno != EWOULDBLOCK) {
        throw last_fault(file);
    }
    return nullptr;
}

bool try_to_remove(const fs::path& path) {
    std::error_code fault;
    fs::remove(path, fault);
    return !fault;
}

FileStream open_temporary_file() { return FileStream(std::tmpfile()); }

} // namespace pb
