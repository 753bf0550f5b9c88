// The only way in for a game's files. It keeps a game inside its root and the stock templates.
#pragma once

#include "base/system.h"
#include "input/node.h"

#include <optional>
#include <set>

namespace pb {

/// The files that were asked for, from any thread, so that the studio can watch them.
class FileLog {
public:
    void add(const fs::path& path);
    [[nodiscard]] std::set<fs::path> paths() const;

private:
    mutable std::mutex mutex_;
    std::set<fs::path> paths_;
};

struct Files {
    fs::path folder; ///< the game's own
    fs::path root;   ///< nothing above it is read
    fs::path stock;  ///< the stock templates
    std::shared_ptr<FileLog> log = {};
    std::string legacy_encoding = {};             ///< of text that is not Unicode; without it, that is guessed
    std::map<fs::path, std::string> unsaved = {}; ///< bytes to read in place of a text file's, by its real path

    /// Looks beside the file in which `name` was written, then in the game's folder, then in the stock.
    std::optional<fs::path> find(const Node& name, Problems& problems, Severity if_missing = Severity::error) const;
    /// The same, with no problem if there is none.
    [[nodiscard]] std::optional<fs::path> look_for(const Node& name) const;
    [[nodiscard]] bool may_read(const fs::path& path) const;

    /// Logs a file or a folder that is not read here, but whose change would change the game.
    void watch(const fs::path& path) const;

    /// Whether there is a file that a game may do without. It is watched either way.
    [[nodiscard]] bool has(const fs::path& path) const;
    /// A problem is placed at `asked_at`, where the file was named.
    Source read_text(const fs::path& path, const Place& asked_at, Problems& problems, const std::string& encoding = "",
                     const std::string& language = "") const;
};

std::optional<std::string> read_bytes(const fs::path& path, const Place& asked_at, Problems& problems);

} // namespace pb
