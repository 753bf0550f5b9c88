#include "game/includes.h"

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

class IncludeReader {
public:
    IncludeReader(const Files& files, Problems& problems) : files_(&files), problems_(&problems) {}

    std::optional<Node> read(const fs::path& path, const Place& asked_at) {
        std::error_code fault;
        const fs::path identity = fs::weakly_canonical(path, fault);
        if (const auto known = done_.find(identity); known != done_.end()) {
            return known->second;
        }
        if (std::ranges::count(open_, identity) > 0 || open_.size() >= limits::nesting) {
            problems_->error("cycle", asked_at, path.filename().string() + " ends up including itself",
                             "remove this include");
            return std::nullopt;
        }
        const Source source = files_->read_text(path, asked_at, *problems_);
        const auto own = source ? read_toml(source, *problems_) : std::nullopt;
        open_.push_back(identity);
        auto whole = own ? over_its_includes(*own) : std::nullopt;
        open_.pop_back();
        return done_[identity] = std::move(whole);
    }

private:
    std::optional<Node> over_its_includes(const Node& own) {
        Node whole;
        bool complete = true;
        for (const Node* name : own["include"].each()) {
            const auto path = locate(*name);
            const auto included = path ? read(*path, name->place) : std::nullopt;
            complete = complete && included;
            if (included) {
                merge_keeping_expectations(whole, *included);
            }
        }
        merge_keeping_expectations(whole, own);
        whole.place = own.place;
        return complete ? std::optional(std::move(whole)) : std::nullopt;
    }

    std::optional<fs::path> locate(const Node& name) {
        if (fs::path(name.text).has_extension()) {
            return files_->find(name, *problems_);
        }
        for (const fs::path& base : {files_->stock, name.place.file->path.parent_path()}) {
            if (fs::path path = base / (name.text + ".toml"); is_file(path)) {
                return path;
            }
        }
        problems_->error("missing-file", name.place, "there is no stock file " + in_quotes(name.text),
                         suggestion(name.text, stock_names(*files_)));
        return std::nullopt;
    }

    const Files* files_;
    Problems* problems_;
    std::vector<fs::path> open_;
    std::map<fs::path, std::optional<Node>> done_;
};

} // namespace

std::optional<Node> read_with_includes(const fs::path& path, const Place& asked_at, const Files& files,
                                       Problems& problems) {
    return IncludeReader(files, problems).read(path, asked_at);
}

Strings stock_names(const Files& files, const fs::path& subfolder) {
    Strings names;
    for (const fs::path& entry : entries_of(files.stock / subfolder)) {
        if (entry.extension() == ".toml") {
            names.push_back(entry.stem().string());
        }
    }
    return names;
}

} // namespace pb
