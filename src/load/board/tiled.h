#pragma once

// A Tiled map as a board's ground and objects.
#include "input/tiled.h"
#include "load/board/options.h"
#include "load/board/terrain_rows.h"

namespace pb {

struct TiledGround {
    TiledMap map;
    TerrainRows terrain;
};

/// Nothing if the map cannot be read. A lone map's tiles that have no terrain get one each.
std::optional<TiledGround> read_tiled_ground(const std::string& board, const TiledOptions& options, Loading& loading);

/// An object that names a piece sets it up, and any other is a label.
struct TiledObjects {
    std::vector<PlaceOptions> places;
    std::vector<MapNote> notes;
};

TiledObjects tiled_objects_on(const Board& board, const TiledMap& map, const TiledOptions& options,
                              const Loading& loading);

} // namespace pb
