// The fonts of one game: the stock faces, its own, and any system family that it names.
#pragma once

#include "base/strings.h"

#include <filesystem>
#include <functional>
#include <memory>

struct _PangoContext; // NOLINT(bugprone-reserved-identifier): Pango's own name, declared to keep its headers out

namespace pb {

class Fonts {
public:
    Fonts(const std::vector<std::filesystem::path>& stock_folders, const std::vector<std::filesystem::path>& own_files,
          const Strings& named_families);
    ~Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    [[nodiscard]] const Strings& families() const { return families_; }
    [[nodiscard]] bool has(std::string_view family) const;

    /// Lends a Pango context that no other thread is using.
    void with_context(const std::function<void(_PangoContext*)>& use) const;

private:
    struct State;
    std::unique_ptr<State> state_;
    Strings families_;
};

} // namespace pb
