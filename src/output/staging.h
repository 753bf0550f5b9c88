#pragma once

#include <filesystem>
#include <vector>

namespace pb {

/// Files are written under temporary names and take their real ones only together, so a failed build changes nothing.
class Staging {
public:
    explicit Staging(std::filesystem::path folder) : folder_(std::move(folder)) {}
    ~Staging();
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;

    /// Where to write the file that is to be called `name`.
    std::filesystem::path stage(const std::string& name);
    /// Marks `stem-N.extension` for removal from `first` on: the pages that a shorter component no longer has.
    void retire_pages(const std::string& stem, const std::string& extension, std::size_t first);
    void commit();
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

private:
    [[nodiscard]] std::filesystem::path temporary(const std::string& name) const;

    std::filesystem::path folder_;
    std::vector<std::filesystem::path> made_folders_; ///< deepest first
    std::vector<std::string> names_;
    std::vector<std::filesystem::path> retired_;
};

} // namespace pb
