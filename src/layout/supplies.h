// Fonts and pictures, which are costly to open, and stay good until one of their files changes. Any thread may use
// them.
#pragma once

#include "base/memo.h"
#include "model/assets.h"
#include "picture/fonts.h"
#include "picture/hyphenator.h"
#include "picture/image.h"
#include "picture/pixel_cache.h"

namespace pb {

struct Supplies {
    /// `share` holds the program's fonts and dictionaries.
    Supplies(const Assets& assets, const std::filesystem::path& share)
        : fonts(share, assets.font_files, assets.font_families, font_problems), hyphenator(share / "hyphenation") {}

    Problems font_problems;
    Fonts fonts;
    Hyphenator hyphenator;
    std::shared_ptr<PixelCache> pixels = std::make_shared<PixelCache>();
    /// By file, by its part, and by whether it was opened for a draft, which looks deeper for damage.
    Memo<std::tuple<std::filesystem::path, std::string, bool>, OpenedImage> images;
};

/// Gives games with the same fonts the same supplies.
class Storeroom {
public:
    [[nodiscard]] std::shared_ptr<const Supplies> supplies_for(const Assets& assets,
                                                               const std::filesystem::path& share) const {
        return by_fonts_.get({assets.font_files, assets.font_families},
                             [&] { return std::make_shared<const Supplies>(assets, share); });
    }

private:
    Memo<std::pair<std::vector<std::filesystem::path>, Strings>, std::shared_ptr<const Supplies>> by_fonts_;
};

} // namespace pb
