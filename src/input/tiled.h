// Maps from the Tiled editor, as TMX or JSON.
#pragma once

#include "base/grid.h"
#include "input/files.h"

#include <functional>

namespace pb {

struct TileLayer {
    std::string name;
    bool visible = true;
    std::vector<std::pair<Cell, unsigned>> tiles; ///< by their global ids, without empty cells
};

struct TiledObject {
    std::string name;
    std::string kind; ///< its class
    Cell cell;
};

/// Cells count from the top left; in an infinite map, from that of the part in use.
struct TiledMap {
    Grid grid;
    std::vector<TileLayer> layers; ///< the lowest first
    std::vector<TiledObject> objects;
    std::map<unsigned, std::string> classes;
};

/// Gives the text of a tileset or a template that the map names, or null.
using TilesetLoader = std::function<Source(const std::string& name)>;

bool is_tiled_file(const fs::path& path);
std::optional<TiledMap> read_tiled(const Source& source, const TilesetLoader& load, Problems& problems);

/// The tile ids of one layer or chunk. `encoding` is csv or base64. Nothing if they are damaged, or not `count`.
std::optional<std::vector<unsigned>> decode_tiles(const std::string& data, const std::string& encoding,
                                                  const std::string& compression, std::size_t count);

} // namespace pb
