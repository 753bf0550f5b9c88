// Tiled's maps, tilesets and templates as trees, in the shape of its JSON.
#pragma once

#include "input/node.h"

namespace pb {

std::optional<Node> read_tiled_tree(const Source& source, Problems& problems);
/// 0 if there is none.
double tiled_number(const Node& node, std::string_view key);
int tiled_whole(const Node& node, std::string_view key);
std::string tiled_class(const Node& node);
bool is_shown_in_tiled(const Node& node);

/// Of a tile's global id. The other bits flip it.
inline constexpr unsigned tile_id_bits = 0x0FFFFFFF;

} // namespace pb
