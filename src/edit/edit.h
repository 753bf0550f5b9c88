// Edits that reach the disk together or not at all, and can be undone.
#pragma once

#include "base/system.h"
#include "edit/text_file.h"

#include <deque>

namespace pb {

/// Nothing stands for no file.
struct Rewrite {
    fs::path path;
    std::optional<std::string> before;
    std::optional<std::string> after;
};
using Rewrites = std::vector<Rewrite>;

/// The files that one action changes, held in memory until it is saved.
class Edit {
public:
    /// Nothing outside that folder is written.
    explicit Edit(fs::path folder) : folder_(std::move(folder)) {}

    /// Whether it is a text file of the user's, inside the folder.
    [[nodiscard]] bool may_change(const Source& source) const;
    /// The file that `source` was read from, with this edit's changes so far.
    TextFile& open(const Source& source);
    /// Refuses a name that is taken.
    void create(const fs::path& path, std::string bytes);

    [[nodiscard]] Rewrites rewrites() const;

private:
    struct Opened {
        std::string before;
        TextFile file;
    };

    fs::path folder_;
    std::map<fs::path, Opened> files_;
    Rewrites created_;
};

/// Each step is refused, and stays where it is, if one of its files has been changed elsewhere.
class History {
public:
    void save(const Edit& edit);
    void undo();
    void redo();

    [[nodiscard]] bool can_undo() const { return !done_.empty(); }
    [[nodiscard]] bool can_redo() const { return !undone_.empty(); }

private:
    std::deque<Rewrites> done_;
    std::deque<Rewrites> undone_;
};

} // namespace pb
