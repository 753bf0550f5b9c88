#include "input/tiled.h"

#include "base/failure.h"
#include "base/limits.h"
#include "input/tiled_objects.h"
#include "input/tiled_tree.h"

#include <algorithm>

namespace pb {
namespace {

Failure bad_map(const Place& place, Message cause) {
    return Failure({Severity::error, "bad-map", place, std::move(cause),
                    say("save a hexagonal or orthogonal map from Tiled, as TMX or JSON")});
}

Failure map_too_large(const Place& place, Message cause) {
    return Failure({Severity::error, "limit", place, std::move(cause), say("make it smaller")});
}

class MapReader {
public:
    MapReader(const Node& tree, TiledResources& resources) : tree_(&tree), resources_(&resources) {
        const std::string& orientation = tree["orientation"].text;
        if (!is_one_of(orientation, "hexagonal orthogonal")) {
            throw bad_map(tree.place, orientation.empty()
                                          ? say("this is not a Tiled map")
                                          : say("this map is {0}, not hexagonal or orthogonal", orientation));
        }
        const CellShape hex = tree["staggeraxis"].text == "x" ? CellShape::flat_hex : CellShape::pointy_hex;
        map.grid.shape = orientation == "orthogonal" ? CellShape::square : hex;
        map.classes = resources.classes();
        map.grid.shift_even = tree["staggerindex"].text != "even"; // Tiled counts from 0
        add_layers(tree, true, {});
        settle();
    }

    TiledMap map;

private:
    static void check_size(double columns, double rows, const Place& place) {
        if (columns < 0 || rows < 0 || columns * rows > limits::cells || std::max(columns, rows) > limits::cells) {
            throw map_too_large(place, say("the map passes the limit of 250,000 cells"));
        }
    }

    void add_tiles(const Node& part, const Node& layer, Cell corner) {
        const int width = tiled_whole(part, "width");
        check_size(width, tiled_whole(part, "height"), part.place);
        const auto count = static_cast<std::size_t>(width) * static_cast<std::size_t>(tiled_whole(part, "height"));
        if ((tiles_read_ += count) > limits::table_cells) {
            throw map_too_large(part.place, say("the map's layers pass the limit of 4 million cells"));
        }
        const auto ids = decode_tiles(part["data"].text, layer["encoding"].text == "base64" ? "base64" : "csv",
                                      layer["compression"].text, count);
        if (!ids) {
            throw bad_map(part.place, say_count(count, "the layer {0} is damaged: it does not hold {n} tile",
                                                "the layer {0} is damaged: it does not hold {n} tiles",
                                                in_quotes(layer["name"].text)));
        }
        for (int n = 0; static_cast<std::size_t>(n) < count; ++n) {
            if (const unsigned id = (*ids)[static_cast<std::size_t>(n)] & tile_id_bits; id != 0) {
                map.layers.back().tiles.emplace_back(Cell{corner.column + n % width, corner.row + n / width}, id);
            }
        }
    }

    /// Tiled's hexes may be squashed, so a point is found among regular ones by its share of the pitch.
    [[nodiscard]] Cell cell_under(Point pixel) const {
        const Grid& grid = map.grid;
        const Size tile{std::max(1.0, tiled_number(*tree_, "tilewidth")),
                        std::max(1.0, tiled_number(*tree_, "tileheight"))};
        const double side = std::max(0.0, tiled_number(*tree_, "hexsidelength"));
        const Point pitch{grid.shape == CellShape::flat_hex ? (tile.width + side) / 2 : tile.width,
                          grid.shape == CellShape::pointy_hex ? (tile.height + side) / 2 : tile.height};
        const Point from_first = pixel - Rect::of(tile).centre();
        return grid.cell_at(Rect::of(grid.cell_size()).centre() +
                            Point{std::clamp(from_first.x / pitch.x, -1e8, 1e8) * grid.pitch().x,
                                  std::clamp(from_first.y / pitch.y, -1e8, 1e8) * grid.pitch().y});
    }

    void add_layers(const Node& group, bool shown, Point offset) {
        for (const Node& layer : group["layers"].items) {
            const bool visible = shown && is_shown_in_tiled(layer);
            const Point own = offset + Point{tiled_number(layer, "offsetx"), tiled_number(layer, "offsety")};
            if (layer.find("data") != nullptr || layer.find("chunks") != nullptr) {
                map.layers.push_back({layer["name"].text, visible, {}});
                for (const Node& chunk : layer["chunks"].items) {
                    add_tiles(chunk, layer, {tiled_whole(chunk, "x"), tiled_whole(chunk, "y")});
                }
                if (!is_infinite()) {
                    add_tiles(layer, layer, {});
                }
            }
            for (const Node& object : layer["objects"].items) {
                if (const auto placed = visible ? resources_->place(object) : std::nullopt) {
                    map.objects.push_back({placed->name, placed->kind, cell_under(own + placed->centre)});
                }
            }
            add_layers(layer, visible, own);
        }
    }

    [[nodiscard]] bool is_infinite() const { return is_one_of((*tree_)["infinite"].text, "1 true"); }

    void settle() {
        std::optional<Rect> used;
        for (const TileLayer& layer : map.layers) {
            for (const auto& tile : layer.tiles) {
                const Rect box{1.0 * tile.first.column, 1.0 * tile.first.row, 1, 1};
                used = used.value_or(box).joined(box);
            }
        }
        const Rect area = is_infinite() ? used.value_or(Rect{})
                                        : Rect{0, 0, tiled_number(*tree_, "width"), tiled_number(*tree_, "height")};
        check_size(area.width, area.height, tree_->place);
        const Cell corner{static_cast<int>(area.x), static_cast<int>(area.y)};
        map.grid.columns = static_cast<int>(area.width);
        map.grid.rows = static_cast<int>(area.height);
        map.grid.shift_even =
            map.grid.shift_even == ((map.grid.shape == CellShape::flat_hex ? corner.column : corner.row) % 2 == 0);
        const auto move = [&](Cell& cell) { cell = {cell.column - corner.column, cell.row - corner.row}; };
        for (TileLayer& layer : map.layers) {
            std::ranges::for_each(layer.tiles, move, &std::pair<Cell, unsigned>::first);
            std::erase_if(layer.tiles, [&](const auto& tile) { return !map.grid.holds(tile.first); });
        }
        std::ranges::for_each(map.objects, move, &TiledObject::cell);
    }

    const Node* tree_;
    TiledResources* resources_;
    std::size_t tiles_read_ = 0;
};

} // namespace

bool is_tiled_file(const fs::path& path) { return is_one_of(extension_of(path), ".tmx .tmj .json"); }

std::optional<TiledMap> read_tiled(const Source& source, const TilesetLoader& load, Problems& problems) {
    const auto tree = read_tiled_tree(source, problems);
    if (!tree) {
        return std::nullopt;
    }
    std::optional<TiledMap> map;
    report_failure(tree->place, problems, [&] {
        TiledResources resources(*tree, load, problems);
        map = MapReader(*tree, resources).map;
    });
    return map;
}

} // namespace pb
