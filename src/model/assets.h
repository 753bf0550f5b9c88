// A game's pictures and fonts. A row may name any picture, so they are found and read only when they are drawn.
#pragma once

#include "model/value.h"

#include <functional>

namespace pb {

struct Assets {
    /// Reports it if there is no such file that the game may read.
    std::function<std::optional<std::filesystem::path>(const Value& name, Problems&, Severity)> find;
    std::function<bool(const Value& name)> has;

    /// The SVG of "sword" or "game-icons/sword", or a blank. Both are null if the game has no icon sets.
    std::function<std::string(std::string_view name)> set_icon;
    std::function<Strings()> set_icon_names;

    std::vector<std::filesystem::path> font_files;
    Strings font_families; ///< those that it names, which may be the system's
};

} // namespace pb
