// What a Tiled map takes from its tilesets and templates, and where its objects lie.
#pragma once

#include "input/tiled.h"

namespace pb {

struct PlacedObject {
    std::string name; ///< or else its text
    std::string kind;
    Point centre; ///< in pixels, from its layer's corner
};

class TiledResources {
public:
    TiledResources(const Node& map, const TilesetLoader& load, Problems& problems);

    /// Of the tiles, by their global ids.
    [[nodiscard]] std::map<unsigned, std::string> classes() const;
    /// Nothing if the object is hidden, or has no name.
    std::optional<PlacedObject> place(const Node& object);

private:
    /// Empty if it cannot be read.
    const Node& file(const std::string& name);
    /// The tileset that an entry of a map or a template is, or names.
    const Node& tileset_of(const Node& entry, const std::string& named_in);
    const Node& tileset_holding(unsigned id);

    const TilesetLoader* load_;
    Problems* problems_;
    std::map<std::string, Node> files_;
    std::map<unsigned, const Node*> tilesets_; ///< by their first global ids
};

} // namespace pb
