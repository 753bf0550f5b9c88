#pragma once

// What drawing a game needs: its fonts, its images, and somewhere to report problems. Any thread may use it.
#include "layout/supplies.h"
#include "model/game.h"
#include "picture/text.h"

namespace pb {

/// What is costly to make, and shared by all the drawing of one game.
struct Toolbox {
    /// `share` holds the program's fonts and dictionaries.
    Toolbox(const Game& drawn, const std::filesystem::path& share, Problems& problems, const Storeroom& store = {});

    const Game& game;
    std::shared_ptr<const Supplies> supplies;
    Typesetter typesetter;
    Memo<std::string, std::shared_ptr<const void>> kept;
};

/// A handle, cheap to copy. The toolbox and the problems must outlive it.
class Workshop {
public:
    Workshop(const Toolbox& tools, Problems& problems) : tools_(&tools), problems_(&problems) {}

    [[nodiscard]] Workshop reporting_to(Problems& other) const {
        Workshop copy = *this;
        copy.problems_ = &other;
        return copy;
    }

    [[nodiscard]] const Game& game() const { return tools_->game; }
    [[nodiscard]] Problems& problems() const { return *problems_; }
    [[nodiscard]] Scope scope() const { return game().scope(problems()); }
    [[nodiscard]] const Typesetter& type() const { return tools_->typesetter; }

    [[nodiscard]] const std::shared_ptr<PixelCache>& pixel_cache() const { return supplies().pixels; }

    /// The image that a path or an icon's name gives. Null, and reported, if it cannot be read.
    [[nodiscard]] SharedImage image(const Value& name) const;

    /// `place` is in the file that holds it.
    [[nodiscard]] SharedImage image(const EmbeddedPicture& picture, const Place& place) const;

    /// The family that `name` gives, or the stock one after reporting that there is none.
    [[nodiscard]] std::string font(const Value& name) const;

    /// Warns of characters that no font has, and of text that is too long for its box. `whose` names its owner.
    void report(const TextBlock& block, const Place& place, const Message& whose) const;

    /// A warning that is told apart from others at its place by its owner.
    void warn(std::string code, const Place& place, const Message& whose, Message message, Message hint) const;

    /// Works out something costly once. The key must say all that it depends on.
    template <class Make> const auto& once(const std::string& key, const Make& make) const {
        using Made = decltype(make());
        return *std::static_pointer_cast<const Made>(
            tools_->kept.get(key, [&] { return std::make_shared<const Made>(make()); }));
    }

    bool draft = false;        ///< only problems are wanted, so scenery and fine fitting may be left out
    bool marks_layers = false; ///< adds an empty shape with each layer's box, for the studio

private:
    [[nodiscard]] const Supplies& supplies() const { return *tools_->supplies; }
    [[nodiscard]] ImageContext image_context() const { return {supplies().pixels, &supplies().fonts, draft}; }
    [[nodiscard]] SharedImage icon_from_sets(const Value& name) const;

    const Toolbox* tools_;
    Problems* problems_;
};

} // namespace pb
