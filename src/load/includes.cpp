#include "load/includes.h"

#include "base/limits.h"
#include "input/toml.h"

#include <algorithm>

namespace pb {

namespace {

/// Any other list replaces the one before it, but a file's promises hold whatever includes it.
void merge_keeping_expectations(Node& base, const Node& over) {
    const Node earlier = base["expect"];
    merge(base, over);
    if (Node* all = base.find("expect"); all != nullptr && earlier.is_list() && over["expect"].is_list()) {
        all->items.insert(all->items.begin(), earlier.items.begin(), earlier.items.end());
    }
}

std::vector<fs::path> toml_files_in(const fs::path& folder) {
    std::vector<fs::path> files = entries_of(folder);
    std::erase_if(files, [](const fs::path& file) { return extension_of(file) != ".toml"; });
    return files;
}

} // namespace

const Node* Includes::read(const fs::path& path, const Place& asked_at, Problems& problems) {
    const fs::path identity = real_path(path);
    if (const auto known = done_.find(identity); known != done_.end()) {
        return known->second ? &*known->second : nullptr;
    }
    if (open_.size() >= limits::nesting) {
        problems.error("limit", asked_at, say("includes are nested deeper than the limit of 64"),
                       say("list them side by side in one include"));
        return nullptr;
    }
    if (std::ranges::count(open_, identity) > 0) {
        problems.error("cycle", asked_at, say("{0} ends up including itself", to_text(path.filename())),
                       say("remove this include"));
        return nullptr;
    }
    const Source source = files_.read_text(path, asked_at, problems);
    const auto own = source ? read_toml(source, problems) : std::nullopt;
    if (own && source->stock && asked_at.file) {
        const auto earlier = included_at_.find(asked_at.file.get());
        included_at_[source.get()] = earlier != included_at_.end() ? earlier->second : asked_at;
    }
    open_.push_back(identity);
    auto whole = own ? over_its_includes(*own, problems) : std::nullopt;
    open_.pop_back();
    const std::optional<Node>& kept = done_[identity] = std::move(whole);
    return kept ? &*kept : nullptr;
}

Node Includes::read_stock(const fs::path& subfolder, Problems& problems) {
    Node all;
    for (const fs::path& file : toml_files_in(files_.stock / subfolder)) {
        if (const Node* tree = read(file, {}, problems)) {
            merge(all, *tree);
        }
    }
    return all;
}

std::optional<Node> Includes::over_its_includes(const Node& own, Problems& problems) {
    Node whole;
    bool complete = true;
    for (const Node* name : own["include"].each()) {
        const auto path = locate(*name, problems);
        const Node* included = path ? read(*path, name->place, problems) : nullptr;
        complete = complete && included != nullptr;
        if (included != nullptr) {
            merge_keeping_expectations(whole, *included);
        }
    }
    merge_keeping_expectations(whole, own);
    whole.place = own.place;
    return complete ? std::optional(std::move(whole)) : std::nullopt;
}

std::optional<fs::path> Includes::locate(const Node& name, Problems& problems) const {
    if (to_path(name.text).has_extension()) {
        return files_.find(name, problems);
    }
    for (const fs::path& base : {files_.stock, name.place.file->path.parent_path()}) {
        if (fs::path path = base / to_path(name.text + ".toml"); files_.has(path)) {
            return path;
        }
    }
    Strings stock_names;
    for (const fs::path& file : toml_files_in(files_.stock)) {
        stock_names.push_back(to_text(file.stem()));
    }
    problems.error("missing-file", name.place, say("there is no stock file {0}", in_quotes(name.text)),
                   suggestion(name.text, stock_names));
    return std::nullopt;
}

} // namespace pb
