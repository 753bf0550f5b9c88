// What drawing a game needs: its fonts, its images, and somewhere to report problems. Any thread may use it.
#pragma once

#include "base/memo.h"
#include "game/game.h"
#include "picture/image.h"
#include "picture/pixel_cache.h"
#include "picture/text.h"

namespace pb {

class Studio {
public:
    /// `share` holds the program's fonts and dictionaries.
    Studio(const Game& game, const fs::path& share, Problems& problems);

    [[nodiscard]] const Game& game() const { return *game_; }
    [[nodiscard]] Problems& problems() const { return *problems_; }
    [[nodiscard]] const Typesetter& type() const { return typesetter_; }

    /// The image that a path or an icon's name gives. Null, and reported, if it cannot be read.
    [[nodiscard]] SharedImage image(const Node& name) const;
    /// The family that `name` gives, or the stock one after reporting that there is none.
    [[nodiscard]] std::string font(const Node& name) const;
    /// Warns of characters that no font has, and of text that is too long for its box.
    void report(const TextBlock& block, const Place& place, const std::string& whose) const;

    /// Works out something costly once. The key must say all that it depends on.
    template <class Make> const auto& once(const std::string& key, const Make& make) const {
        using Value = decltype(make());
        return *std::static_pointer_cast<const Value>(
            kept_.get(key, [&] { return std::make_shared<const Value>(make()); }));
    }

    bool draft = false;        ///< only problems are wanted, so scenery and fine fitting may be left out
    bool marks_layers = false; ///< adds an empty shape with each layer's box, for the preview

private:
    const Game* game_;
    Problems* problems_;
    Fonts fonts_;
    Hyphenator hyphenator_;
    Typesetter typesetter_;
    std::shared_ptr<PixelCache> pixels_ = std::make_shared<PixelCache>();
    Memo<fs::path, OpenedImage> images_;
    Memo<std::string, std::shared_ptr<const void>> kept_;
};

} // namespace pb
