#include "app/doorplate.h"

namespace pb {
namespace {

fs::path folder_of_doorplates() { return cache_folder() / "studios"; }

} // namespace

Doorplate Doorplate::of(const std::vector<fs::path>& paths) {
    std::string names;
    for (const fs::path& path : paths) {
        names += to_text(real_path(path.filename() == "game.toml" ? path.parent_path() : path)) + "\n";
    }
    return Doorplate(folder_of_doorplates() / to_path(std::to_string(std::hash<std::string>()(names))));
}

std::vector<Doorplate> Doorplate::all() {
    std::vector<Doorplate> plates;
    for (const fs::path& folder : entries_of(folder_of_doorplates())) {
        if (is_folder(folder)) {
            plates.push_back(Doorplate(folder));
        }
    }
    return plates;
}

FileLock Doorplate::claim() const {
    make_folders(folder_);
    FileLock lock = lock_file(folder_ / "lock");
    if (lock) { // an earlier studio may have left these
        take_down_address();
        try_to_remove(folder_ / "quit");
    }
    return lock;
}

std::string Doorplate::address() const { return file_contents(folder_ / "address").value_or(""); }

void Doorplate::show_address(const std::string& address) const {
    write_file(folder_ / "next-address", address);
    rename_file(folder_ / "next-address", folder_ / "address");
}

void Doorplate::take_down_address() const { try_to_remove(folder_ / "address"); }

void Doorplate::ask_to_quit() const { write_file(folder_ / "quit", ""); }

bool Doorplate::is_asked_to_quit() const { return is_taken(folder_ / "quit"); }

} // namespace pb
