#include "output/staging.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace pb {
namespace {

/// Whether this is the temporary file of a build that was interrupted, and not of one that still runs.
bool is_abandoned(const fs::path& file) {
    const std::string owner = to_text(file.stem().extension());
    const char* end = owner.data() + owner.size();
    int process = 0;
    return to_text(file.filename()).starts_with('.') && file.extension() == ".part" && owner.size() > 1 &&
           std::from_chars(owner.data() + 1, end, process).ptr == end && process > 0 && !is_running(process);
}

} // namespace

Staging::~Staging() {
    for (const std::string& name : names_) {
        try_to_remove(temporary(name));
    }
    for (const fs::path& folder : made_folders_) {
        if (is_folder(folder)) {
            try_to_remove(folder); // succeeds only if nothing was put there
        }
    }
}

fs::path Staging::temporary(const std::string& name) const {
    return folder_ / to_path("." + name + "." + std::to_string(process_id()) + ".part");
}

fs::path Staging::stage(const std::string& name) {
    if (!lower_case_names_.insert(lower_case(name)).second) {
        throw Failure("duplicate-name", say("two of the game's files would be called {0}", in_quotes(name)),
                      say("rename the component or the scenario that one of them is named after"));
    }
    for (fs::path folder = folder_; folder.has_relative_path() && !is_taken(folder); folder = folder.parent_path()) {
        made_folders_.push_back(folder);
    }
    make_folders(folder_);
    if (is_folder(folder_ / to_path(name))) {
        throw WriteFault(folder_ / to_path(name), std::make_error_code(std::errc::is_a_directory));
    }
    names_.push_back(name);
    return temporary(name);
}

bool Staging::replaces_file_under(const fs::path& root) const {
    return lies_under(folder_, root) &&
           std::ranges::any_of(names_, [&](const std::string& name) { return is_taken(folder_ / to_path(name)); });
}

/// The earlier files step aside first, so that they can all come back if one of them is held open, say.
void Staging::put_all_in_place() const {
    std::vector<std::pair<fs::path, fs::path>> moves;
    const auto move = [&](const fs::path& from, const fs::path& to) {
        rename_file(from, to);
        moves.emplace_back(from, to);
    };
    const auto aside = [&](const std::string& name) { return temporary("~" + name); };
    fs::path file;
    try {
        for (const std::string& name : names_) {
            file = folder_ / to_path(name);
            if (is_taken(file)) {
                move(file, aside(name));
            }
            move(temporary(name), file);
        }
    } catch (const WriteFault& fault) {
        for (; !moves.empty(); moves.pop_back()) {
            try_to_rename(moves.back().second, moves.back().first);
        }
        throw WriteFault(file, fault.code());
    }
    for (const std::string& name : names_) {
        try_to_remove(aside(name));
    }
}

StaleFiles Staging::commit(const Edition& edition, const std::set<fs::path>& inputs) {
    const auto is_input = [&](const std::string& name) { return inputs.contains(real_path(folder_ / to_path(name))); };
    if (const auto input = std::ranges::find_if(names_, is_input); input != names_.end()) {
        throw Failure("cannot-write",
                      say("the game reads {0}, so nothing was written over it", to_text(folder_ / to_path(*input))),
                      say("choose another folder with -o, or rename that file"));
    }
    auto [record, printed] = read_build_record(folder_);
    if (record.empty() && names_.empty()) {
        return {};
    }
    if (Inventory now = edition.printed.value_or(Inventory{}); edition.printed) {
        if (!edition.whole) {
            now.merge(printed);
        }
        printed = std::move(now);
    }
    std::map<std::string, RecordedFile> stale;
    for (const auto& [name, file] : record) {
        if ((edition.whole && file.edition == edition.name) || name == edition.outdated) {
            stale[name] = file;
        }
    }
    std::erase_if(record, [&](const auto& entry) { return stale.contains(entry.first); });
    StaleFiles found;
    for (const std::string& name : names_) {
        stale.erase(name);
        const auto earlier = std::exchange(record[name], {edition.name, fingerprint_of(temporary(name))});
        if (!earlier.edition.empty() && earlier.fingerprint != record[name].fingerprint &&
            is_taken(folder_ / to_path(name)) && (earlier.edition != edition.name || edition.of_some_rows)) {
            found.replaced.push_back(name);
        }
    }
    write_file(stage(std::string(build_record_name)), build_record_text({record, printed}));
    put_all_in_place();
    for (const auto& [name, file] : stale) {
        const fs::path path = folder_ / to_path(name);
        // Where letter case does not count, a renamed component's new file has the old name too.
        if (lower_case_names_.contains(lower_case(name)) && !std::ranges::binary_search(entries_of(folder_), path)) {
            continue;
        }
        const bool removed = !is_input(name) && fingerprint_of(path) == file.fingerprint && try_to_remove(path);
        (removed ? found.removed : found.kept).push_back(name);
    }
    for (const fs::path& file : entries_of(folder_)) {
        if (is_abandoned(file)) {
            try_to_remove(file);
        }
    }
    return found;
}

} // namespace pb
