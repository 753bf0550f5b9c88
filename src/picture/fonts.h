// The fonts of one game: the stock faces, its own, and any system family that it names. Any thread may use them.
#pragma once

#include "base/problem.h"

#include <filesystem>
#include <memory>

struct _FcConfig; // NOLINT(bugprone-reserved-identifier): Fontconfig's own name, declared to keep its headers out

namespace pb {

class FontStack;

class Fonts {
public:
    /// `share` holds the program's own fonts. Of `own_files`, those whose names are not a font's are passed over.
    Fonts(const std::filesystem::path& share, const std::vector<std::filesystem::path>& own_files,
          const Strings& named_families, Problems& problems);
    ~Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;

    [[nodiscard]] const Strings& families() const { return families_; }
    [[nodiscard]] bool has(std::string_view family) const;
    [[nodiscard]] const FontStack& stack(const std::string& family, int weight, bool italic) const;
    /// The same families, for a library that sets text itself.
    [[nodiscard]] _FcConfig* config() const;
    /// With the fallback fonts too, which takes a while the first time.
    [[nodiscard]] _FcConfig* config_with_fallbacks() const;

private:
    struct State;
    std::unique_ptr<State> state_;
    Strings families_;
};

} // namespace pb
