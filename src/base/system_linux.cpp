// What each system does in its own way. A port to another replaces this file.
#include "base/system.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <fcntl.h>
#include <glib.h>
#include <sched.h>
#include <spawn.h>
#include <sys/socket.h>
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

Strings program_arguments(int count, char** arguments) { return {arguments + std::min(count, 1), arguments + count}; }

fs::path program_path() {
    std::error_code fault;
    return fs::read_symlink("/proc/self/exe", fault);
}

std::size_t core_count() {
    cpu_set_t allowed{};
    sched_getaffinity(0, sizeof allowed, &allowed);
    return static_cast<std::size_t>(std::max(CPU_COUNT(&allowed), 1));
}

int process_id() { return getpid(); }

bool is_running(int process) { return kill(process, 0) == 0 || errno != ESRCH; }

bool standard_error_is_terminal() { return isatty(STDERR_FILENO) != 0; }

Strings system_languages() {
    Strings languages;
    for (const char* const* name = g_get_language_names(); *name != nullptr; ++name) {
        languages.emplace_back(*name);
    }
    return languages;
}

void keep_port_unshared(std::intptr_t socket) {
    const int yes = 1;
    setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

void open_in_browser(const std::string& address) {
    Strings words{"xdg-open", address};
    const std::array<char*, 3> arguments{words[0].data(), words[1].data(), nullptr};
    pid_t child = 0;
    posix_spawnp(&child, arguments[0], nullptr, nullptr, arguments.data(), environ);
}

} // namespace pb
