#pragma once

#include "base/failure.h"
#include "output/build_record.h"

#include <set>

namespace pb {

struct Edition {
    std::string name;  ///< a build's target, format and language
    bool whole = true; ///< the build writes every file of it, so that any other is stale
    bool of_some_rows = false;
    std::optional<Inventory> printed = {}; ///< of the components that it wrote, if it takes note
    std::string outdated = {}; ///< a file that is stale unless it is written, even if the build is not whole
};

/// The stale files that a build found.
struct StaleFiles {
    Strings removed;
    Strings kept;     ///< changed since they were written, or read by the game
    Strings replaced; ///< though they were of another edition, or of other rows
};

/// Files are written under temporary names and take their real ones only together, so a failed build changes nothing.
/// It throws WriteFault and Failure.
class Staging {
public:
    explicit Staging(fs::path folder) : folder_(std::move(folder)) {}
    ~Staging();
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;

    /// Where to write the file that is to be called `name`. No two may be called alike, in any letter case.
    fs::path stage(const std::string& name);
    /// Whether a staged file would take the place of one under `root`.
    [[nodiscard]] bool replaces_file_under(const fs::path& root) const;
    /// None of the `inputs`, which are real paths, is replaced or removed.
    StaleFiles commit(const Edition& edition, const std::set<fs::path>& inputs);

    [[nodiscard]] const fs::path& folder() const { return folder_; }

private:
    [[nodiscard]] fs::path temporary(const std::string& name) const;
    void put_all_in_place() const;

    fs::path folder_;
    std::vector<fs::path> made_folders_; ///< deepest first
    Strings names_;
    std::set<std::string> lower_case_names_;
};

} // namespace pb
