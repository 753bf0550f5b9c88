// A Tiled map as the keys of a board.
#include "game/board/load_board.h"

#include "input/tiled.h"

namespace pb {
namespace {

Node list_of(const std::string& key, const Place& place) { return {Node::Kind::list, key, "", {}, place, place}; }

std::optional<TiledMap> read_map(const Node& name, const Game& game, Problems& problems) {
    const auto path = game.files.find(name, problems);
    const Source source = path ? game.files.read_text(*path, name.place, problems) : nullptr;
    const auto load = [&](const std::string& tileset) -> Source {
        const auto found = game.files.find(Node::of_text("", tileset, {source}), problems, Severity::warning);
        Problems ignored;
        return found ? game.files.read_text(*found, {source}, ignored) : nullptr;
    };
    return source ? read_tiled(source, load, problems) : std::nullopt;
}

/// A terrain for a tile that has none, unlike the others in both colour and pattern.
std::string add_stand_in(unsigned id, const std::string& kind, std::size_t number, Game& game) {
    const Strings patterns = split("dots hatch waves cross lines", ' ');
    const Colour colour = mix(palette_colour(number), palette_colour(number / 7 + 3), number < 7 ? 0 : 0.45);
    Node terrain;
    terrain.key = "tile-" + std::to_string(id);
    terrain.items = {
        Node::of_text("name", kind.empty() ? game.word("tile_name", {{"n", std::to_string(id)}})
                                           : kind + " (" + std::to_string(id) + ")"),
        Node::of_text("fill", to_hex(mix(colour, white, 0.8 - 0.13 * static_cast<double>(number / 5 % 3)))),
        Node::of_text("colour", to_hex(colour)), Node::of_text("pattern", patterns[number % patterns.size()])};
    merge(game.tree, nested({"terrain"}, terrain));
    return terrain.key;
}

/// Each tile's terrain, by its id or its class. A blank lets the layer below show.
std::map<unsigned, std::string> terrains_of(const std::set<unsigned>& ids, TiledMap& map, const Node& table,
                                            const Loading& loading) {
    const Node& given = table["tile_terrain"];
    std::map<unsigned, std::string> terrains;
    Strings lacking;
    for (const unsigned id : ids) {
        const std::string& kind = map.classes[id];
        const Node* entry = given.find(std::to_string(id)) != nullptr ? given.find(std::to_string(id))
                            : kind.empty()                            ? nullptr
                                                                      : given.find(kind);
        const Node& known = loading.game.tree["terrain"];
        const Node* terrain = known.find(entry != nullptr ? entry->text : kind);
        terrains[id] = terrain != nullptr ? terrain->key : "";
        if (entry != nullptr && terrain == nullptr && !entry->text.empty()) {
            loading.problems.error("unknown-terrain", entry->place, "there is no terrain " + in_quotes(entry->text),
                                   suggestion(entry->text, known.keys()));
        } else if (entry == nullptr && terrain == nullptr && id != 0) {
            terrains[id] =
                loading.game.bare && lacking.size() < 500 ? add_stand_in(id, kind, lacking.size(), loading.game) : "";
            lacking.push_back("    " + std::to_string(id) + " = \"clear\"" +
                              (kind.empty() ? "" : " # " + in_quotes(kind)));
        }
    }
    if (!lacking.empty()) {
        const std::string start = loading.game.bare
                                      ? "to draw it as a map, put this in a game.toml and fill in the terrains:\n    "
                                        "include = [\"terrain\"]\n    [board.map]\n    tiled = " +
                                            in_quotes(table["tiled"].text)
                                      : "add this, with each tile's terrain:";
        loading.problems.add({loading.game.bare ? Severity::note : Severity::error, "unmapped-tile",
                              table["tiled"].place,
                              std::to_string(lacking.size()) + " of the map's tiles have no terrain",
                              start + "\n    [board." + table.key + ".tile_terrain]\n" + joined(lacking, "\n")});
    }
    return terrains;
}

void choose_layers(TiledMap& map, const Node& wanted, Problems& problems) {
    Strings names;
    std::ranges::transform(map.layers, std::back_inserter(names), &TileLayer::name);
    for (const Node* name : wanted.each()) {
        if (std::ranges::count(names, folded(name->text), folded) == 0) {
            problems.error("bad-value", name->place, "the map has no tile layer " + in_quotes(name->text),
                           suggestion(name->text, names));
        }
    }
    std::erase_if(map.layers, [&](const TileLayer& layer) {
        return wanted.each().empty() ? !layer.visible : std::ranges::none_of(wanted.each(), [&](const Node* name) {
            return same_key(name->text, layer.name);
        });
    });
}

/// An object that names a piece sets it up, and any other is a label.
void add_objects(const TiledMap& map, const Node& terrain, Node& table, const Loading& loading) {
    const Place place = table["tiled"].place;
    const Pieces* pieces =
        table.find("objects") != nullptr ? loading.game.pieces(table["objects"], loading.problems) : nullptr;
    Grid grid = map.grid;
    const std::string origin = folded(table["origin"].text);
    grid.numbering = {folded(table["numbering"].text) == "a1", origin.ends_with("right"), origin.starts_with("bottom")};
    for (const TiledObject& object : map.objects) {
        if (!grid.holds(object.cell) || terrain.items[static_cast<std::size_t>(object.cell.row)]
                                                .items[static_cast<std::size_t>(object.cell.column)]
                                                .text == "-") {
            loading.problems.add({Severity::note, "unknown-cell", place,
                                  "the object " + in_quotes(object.name) + " lies on no tile, and is left out", ""});
            continue;
        }
        Node entry;
        entry.place = place;
        entry.items = {Node::of_text("at", grid.id(object.cell), place), Node::of_text("text", object.name, place)};
        for (const char* key : {"name", "type", "label"}) {
            if (pieces != nullptr && entry.find("from") == nullptr &&
                std::ranges::any_of(pieces->rows.items,
                                    [&](const Row& row) { return same_key(row.fields[key].text, object.name); })) {
                Node where =
                    nested({}, Node::of_text(key, replaced(replaced(object.name, "{", "{{"), "}", "}}"), place));
                where.key = "where";
                if (loading.game.tree["lookup"]["side"].find(object.kind) != nullptr) {
                    where.set(Node::of_text("side", object.kind, place));
                }
                entry.items = {entry.items.front(), Node::of_text("from", table["objects"].text, place), where};
            }
        }
        const char* key = entry.find("from") != nullptr ? "place" : "label";
        (table.find(key) != nullptr ? *table.find(key) : table.set(list_of(key, place)))
            .items.push_back(std::move(entry));
    }
}

} // namespace

bool expand_tiled(Node& table, const Loading& loading) {
    auto map = read_map(table["tiled"], loading.game, loading.problems);
    if (!map) {
        return false;
    }
    choose_layers(*map, table["tile_layers"], loading.problems);
    std::set<unsigned> ids{0};
    for (const TileLayer& layer : map->layers) {
        std::ranges::transform(layer.tiles, std::inserter(ids, ids.end()), &std::pair<Cell, unsigned>::second);
    }
    std::map<unsigned, std::string> terrains = terrains_of(ids, *map, table, loading);
    const Place place = table["tiled"].place;
    const Grid& grid = map->grid;
    Node terrain = list_of("terrain", place);
    Node row = list_of("", {});
    row.items.assign(static_cast<std::size_t>(grid.columns),
                     Node::of_text("", terrains[0].empty() ? "-" : terrains[0]));
    terrain.items.assign(static_cast<std::size_t>(grid.rows), row);
    for (const TileLayer& layer : map->layers) {
        for (const auto& [cell, id] : layer.tiles) {
            std::string& name =
                terrain.items[static_cast<std::size_t>(cell.row)].items[static_cast<std::size_t>(cell.column)].text;
            name = !terrains[id].empty() ? terrains[id] : name == "-" ? "clear" : name;
        }
    }
    add_objects(*map, terrain, table, loading);
    table.set(std::move(terrain));
    table.set(Node::of_text("grid", grid.is_hex() ? "hex" : "square", place));
    table.set(Node::of_text("top", grid.shape == CellShape::pointy_hex ? "pointy" : "flat", place));
    table.set(Node::of_text("shifted", grid.shift_even ? "even" : "odd", place));
    return true;
}

} // namespace pb
