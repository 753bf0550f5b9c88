#include "output/staging.h"

#include <charconv>
#include <csignal>
#include <unistd.h>

namespace pb {

namespace fs = std::filesystem;

namespace {

/// Whether this is the temporary file of a build that was interrupted, and not of one that still runs.
bool is_abandoned(const fs::path& file) {
    const std::string owner = file.stem().extension().string();
    const char* end = owner.data() + owner.size();
    pid_t process = 0;
    return file.filename().string().starts_with('.') && file.extension() == ".part" && owner.size() > 1 &&
           std::from_chars(owner.data() + 1, end, process).ptr == end && process > 0 && kill(process, 0) != 0 &&
           errno == ESRCH;
}

} // namespace

Staging::~Staging() {
    std::error_code ignored;
    for (const std::string& name : names_) {
        fs::remove(temporary(name), ignored);
    }
    for (const fs::path& folder : made_folders_) {
        if (fs::is_directory(folder, ignored)) {
            fs::remove(folder, ignored); // succeeds only if nothing was put there
        }
    }
}

fs::path Staging::temporary(const std::string& name) const {
    return folder_ / ("." + name + "." + std::to_string(getpid()) + ".part");
}

fs::path Staging::stage(const std::string& name) {
    for (fs::path folder = folder_; !folder.empty() && !fs::exists(folder); folder = folder.parent_path()) {
        made_folders_.push_back(folder);
    }
    fs::create_directories(folder_);
    if (fs::is_directory(folder_ / name)) {
        throw fs::filesystem_error("", folder_ / name, std::make_error_code(std::errc::is_a_directory));
    }
    names_.push_back(name);
    return temporary(name);
}

void Staging::retire_pages(const std::string& stem, const std::string& extension, std::size_t first) {
    for (std::size_t number = first;; ++number) {
        fs::path page = folder_ / (stem + "-").append(std::to_string(number)).append(extension);
        if (!fs::exists(page)) {
            return;
        }
        retired_.push_back(std::move(page));
    }
}

void Staging::commit() {
    for (const fs::path& page : retired_) {
        fs::remove(page);
    }
    for (const std::string& name : names_) {
        fs::rename(temporary(name), folder_ / name);
    }
    std::error_code ignored;
    for (const fs::path& file : fs::directory_iterator(folder_, ignored)) {
        if (is_abandoned(file)) {
            fs::remove(file, ignored);
        }
    }
}

} // namespace pb
