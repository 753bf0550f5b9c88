#include "input/tiled.h"

#include "base/limits.h"
#include "base/quantity.h"
#include "input/json.h"

#include <algorithm>
#include <pugixml.hpp>

namespace pb {
namespace {

struct Fault {
    Place place;
    std::string code;
    std::string message;
};

/// TMX in the shape that Tiled gives its JSON, so that one reader serves both.
Node tree_of(const pugi::xml_node& element, const Source& source, int depth) {
    static const std::map<std::string_view, std::string> lists{
        {"layer", "layers"}, {"objectgroup", "layers"}, {"group", "layers"}, {"tileset", "tilesets"},
        {"tile", "tiles"},   {"object", "objects"},     {"chunk", "chunks"}};
    Node node;
    const auto line = std::ranges::upper_bound(source->line_starts, static_cast<std::size_t>(element.offset_debug())) -
                      source->line_starts.begin();
    node.place = {source, static_cast<int>(line), 1};
    const pugi::xml_node holder = element.child("data").empty() ? element : element.child("data");
    for (const pugi::xml_node& owner : {element, holder == element ? pugi::xml_node() : holder}) {
        for (const pugi::xml_attribute& attribute : owner.attributes()) {
            node.items.push_back(Node::of_text(attribute.name(), attribute.value(), node.place));
        }
    }
    const bool holds_tiles = is_one_of(element.name(), "layer chunk");
    std::string data = holder.child_value();
    for (const pugi::xml_node& child : holder.children()) {
        if (holds_tiles && std::string_view(child.name()) == "tile") {
            data.append(std::to_string(child.attribute("gid").as_uint())).append(",");
        } else if (const auto list = lists.find(child.name()); list != lists.end() && depth < limits::nesting) {
            Node* items = node.find(list->second);
            (items != nullptr ? *items : node.set({Node::Kind::list, list->second, "", {}, node.place, node.place}))
                .items.push_back(tree_of(child, source, depth + 1));
        }
    }
    if (holds_tiles) {
        node.set(Node::of_text("data", data, node.place));
    }
    return node;
}

std::optional<Node> parse(const Source& source, Problems& problems) {
    if (!trimmed(source->text).starts_with('<')) {
        return read_json(source, problems);
    }
    pugi::xml_document document;
    if (const auto result =
            document.load_buffer(source->text.data(), source->text.size(), pugi::parse_default, pugi::encoding_utf8);
        !result) {
        problems.error("syntax", place_at(source, static_cast<std::size_t>(result.offset)),
                       std::string("this XML is damaged: ") + result.description(), "save the map again from Tiled");
        return std::nullopt;
    }
    return tree_of(document.document_element(), source, 0);
}

double number_of(const Node& node, std::string_view key) {
    return std::clamp(parse_number(node[key].text).value_or(0), -1e9, 1e9);
}
int whole_of(const Node& node, std::string_view key) {
    return static_cast<int>(std::clamp(number_of(node, key), -3e8, 3e8));
}
std::string class_of(const Node& node) { return node["type"].text.empty() ? node["class"].text : node["type"].text; }

class MapReader {
public:
    explicit MapReader(const Node& tree) : tree_(&tree) {
        const std::string& orientation = tree["orientation"].text;
        if (!is_one_of(orientation, "hexagonal orthogonal")) {
            throw Fault{tree.place, "bad-map",
                        orientation.empty() ? "this is not a Tiled map"
                                            : "this map is " + orientation + ", not hexagonal or orthogonal"};
        }
        map.grid.shape = orientation == "orthogonal"       ? CellShape::square
                         : tree["staggeraxis"].text == "x" ? CellShape::flat_hex
                                                           : CellShape::pointy_hex;
        map.grid.shift_even = tree["staggerindex"].text != "even"; // Tiled counts from 0
        add_layers(tree, true, {});
        settle();
    }

    TiledMap map;

private:
    static void check_size(double columns, double rows, const Place& place) {
        if (columns < 0 || rows < 0 || columns * rows > limits::cells || std::max(columns, rows) > limits::cells) {
            throw Fault{place, "limit", "the map passes the limit of 250,000 cells"};
        }
    }

    void add_tiles(const Node& part, const Node& layer, Cell corner) {
        const int width = whole_of(part, "width");
        check_size(width, whole_of(part, "height"), part.place);
        const auto count = static_cast<std::size_t>(width) * static_cast<std::size_t>(whole_of(part, "height"));
        if ((tiles_read_ += count) > limits::table_cells) {
            throw Fault{part.place, "limit", "the map's layers pass the limit of 4 million cells"};
        }
        const auto ids = decode_tiles(part["data"].text, layer["encoding"].text == "base64" ? "base64" : "csv",
                                      layer["compression"].text, count);
        if (!ids) {
            throw Fault{part.place, "bad-map",
                        "the layer " + in_quotes(layer["name"].text) + " is damaged: it does not hold " +
                            std::to_string(count) + " tiles"};
        }
        constexpr unsigned without_flips = 0x0FFFFFFF;
        for (int n = 0; static_cast<std::size_t>(n) < count; ++n) {
            if (const unsigned id = (*ids)[static_cast<std::size_t>(n)] & without_flips; id != 0) {
                map.layers.back().tiles.emplace_back(Cell{corner.column + n % width, corner.row + n / width}, id);
            }
        }
    }

    /// Tiled's hexes may be squashed, so a point is found among regular ones by its share of the pitch.
    [[nodiscard]] Cell cell_under(Point pixel) const {
        const Grid& grid = map.grid;
        const Size tile{std::max(1.0, number_of(*tree_, "tilewidth")), std::max(1.0, number_of(*tree_, "tileheight"))};
        const double side = std::max(0.0, number_of(*tree_, "hexsidelength"));
        const Point pitch{grid.shape == CellShape::flat_hex ? (tile.width + side) / 2 : tile.width,
                          grid.shape == CellShape::pointy_hex ? (tile.height + side) / 2 : tile.height};
        const Point from_first = pixel - Rect::of(tile).centre();
        return grid.cell_at(Rect::of(grid.cell_size()).centre() +
                            Point{std::clamp(from_first.x / pitch.x, -1e8, 1e8) * grid.pitch().x,
                                  std::clamp(from_first.y / pitch.y, -1e8, 1e8) * grid.pitch().y});
    }

    void add_layers(const Node& group, bool shown, Point offset) {
        for (const Node& layer : group["layers"].items) {
            const bool visible = shown && !is_one_of(layer["visible"].text, "0 false");
            const Point own = offset + Point{number_of(layer, "offsetx"), number_of(layer, "offsety")};
            if (layer.find("data") != nullptr || layer.find("chunks") != nullptr) {
                map.layers.push_back({layer["name"].text, visible, {}});
                for (const Node& chunk : layer["chunks"].items) {
                    add_tiles(chunk, layer, {whole_of(chunk, "x"), whole_of(chunk, "y")});
                }
                if (!is_infinite()) {
                    add_tiles(layer, layer, {});
                }
            }
            for (const Node& object : layer["objects"].items) { // a tile object hangs from its bottom left corner
                const Point half{number_of(object, "width") / 2,
                                 number_of(object, "height") / (object.find("gid") != nullptr ? -2 : 2)};
                if (visible && !object["name"].text.empty()) {
                    map.objects.push_back(
                        {object["name"].text, class_of(object),
                         cell_under(own + Point{number_of(object, "x"), number_of(object, "y")} + half)});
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
        const Rect area =
            is_infinite() ? used.value_or(Rect{}) : Rect{0, 0, number_of(*tree_, "width"), number_of(*tree_, "height")};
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
    std::size_t tiles_read_ = 0;
};

} // namespace

bool is_tiled_file(const fs::path& path) { return is_one_of(lower_case(path.extension().string()), ".tmx .tmj .json"); }

std::optional<TiledMap> read_tiled(const Source& source, const TilesetLoader& load, Problems& problems) {
    const auto tree = parse(source, problems);
    if (!tree) {
        return std::nullopt;
    }
    try {
        TiledMap map = MapReader(*tree).map;
        for (const Node& entry : (*tree)["tilesets"].items) {
            const Source file = entry["source"].text.empty() ? nullptr : load(entry["source"].text);
            Problems reading; // a tileset only adds classes, so the map can do without it
            const Node tileset = file ? parse(file, reading).value_or(Node{}) : entry;
            for (Problem problem : reading.sorted()) {
                problem.severity = Severity::warning;
                problems.add(std::move(problem));
            }
            for (const Node& tile : tileset["tiles"].items) {
                map.classes[static_cast<unsigned>(whole_of(entry, "firstgid") + whole_of(tile, "id"))] = class_of(tile);
            }
        }
        return map;
    } catch (const Fault& fault) {
        problems.error(fault.code, fault.place, fault.message,
                       fault.code == "limit" ? "make it smaller"
                                             : "save a hexagonal or orthogonal map from Tiled, as TMX or JSON");
        return std::nullopt;
    }
}

} // namespace pb
