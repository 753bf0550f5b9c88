#include "load/board/tiled.h"

#include "load/board/terrains.h"

namespace pb {

namespace {

std::optional<TiledMap> read_map(const Value& name, const Loading& loading) {
    const Source source = loading.text_of(name);
    const auto load = [&](const std::string& tileset) -> Source {
        const auto found =
            loading.files().find(Node::of_text("", tileset, {source}), loading.problems, Severity::warning);
        Problems ignored;
        return found ? loading.files().read_text(*found, {source}, ignored) : nullptr;
    };
    return source ? read_tiled(source, load, loading.problems) : std::nullopt;
}

void choose_layers(TiledMap& map, const std::vector<Value>& wanted, Problems& problems) {
    for (const Value& name : wanted) {
        if (find_named(map.layers, name.text) == nullptr) {
            problems.error("bad-value", name.place, say("the map has no tile layer {0}", in_quotes(name.text)),
                           suggestion(name.text, names_in(map.layers)));
        }
    }
    std::erase_if(map.layers, [&](const TileLayer& layer) {
        const auto names_it = [&](const Value& name) { return same_key(name.text, layer.name); };
        return wanted.empty() ? !layer.visible : std::ranges::none_of(wanted, names_it);
    });
}

/// The n-th terrain for a tile that has none, unlike the others in both colour and pattern.
Terrain stand_in(unsigned id, const std::string& kind, std::size_t n, const Game& game) {
    constexpr std::array patterns{Pattern::dots, Pattern::hatch, Pattern::waves, Pattern::cross, Pattern::lines};
    constexpr std::size_t plain_colours = 7;
    const std::string number = std::to_string(id);
    const Colour colour = mix(palette_colour(n), palette_colour(n / plain_colours + 3), n < plain_colours ? 0 : 0.45);
    const double paleness = 0.8 - 0.13 * static_cast<double>(n / patterns.size() % 3);
    Terrain terrain;
    terrain.name = "tile-" + number;
    terrain.title = kind.empty() ? game.word("tile_name", {{"n", number}}) : kind + " (" + number + ")";
    terrain.fill = parse_colour(to_hex(mix(colour, white, paleness)));
    terrain.colour = parse_colour(to_hex(colour));
    terrain.pattern = patterns.at(n % patterns.size());
    return terrain;
}

void report_unmapped(const Strings& lines, const std::string& board, const Value& file, const Loading& loading) {
    const std::string table = "    [board." + board + ".tile_terrain]\n" + joined(lines, "\n");
    const std::string whole_file =
        "    include = [\"terrain\"]\n    [board.map]\n    tiled = " + in_quotes(file.text) + "\n" + table;
    loading.problems.add(
        {loading.game.bare ? Severity::note : Severity::error, "unmapped-tile", file.place,
         say_count(lines.size(), "{n} of the map's tiles has no terrain", "{n} of the map's tiles have no terrain"),
         loading.game.bare
             ? say("to draw it as a map, put this in a game.toml and fill in the terrains:\n{0}", whole_file)
             : say("add this, with each tile's terrain:\n{0}", table)});
}

/// Each tile's terrain, by its id or its class. A blank lets the layer below show.
std::map<unsigned, std::string> tile_terrains(TiledMap& map, const std::string& board, const TiledOptions& options,
                                              Loading& loading) {
    constexpr std::size_t most_stand_ins = 500;
    std::map<unsigned, std::string> terrains{{0, ""}};
    for (const TileLayer& layer : map.layers) {
        for (const auto& [cell, id] : layer.tiles) {
            terrains.try_emplace(id);
        }
    }
    Game& game = loading.game;
    Strings lacking;
    for (auto& [id, name] : terrains) {
        const std::string& kind = map.classes[id];
        const Node* entry = options.terrains->find(std::to_string(id));
        entry = entry != nullptr || kind.empty() ? entry : options.terrains->find(kind);
        if (entry != nullptr) {
            const Terrain* terrain = entry->text.empty() ? nullptr : terrain_named(value_of(*entry), loading);
            name = terrain != nullptr ? terrain->name : "";
        } else if (const Terrain* terrain = find_named(game.terrains, kind)) {
            name = terrain->name;
        } else if (id != 0) {
            if (game.bare && lacking.size() < most_stand_ins) {
                name = game.terrains.emplace_back(stand_in(id, kind, lacking.size(), game)).name;
            }
            lacking.push_back("    " + std::to_string(id) + " = \"clear\"" +
                              (kind.empty() ? "" : " # " + in_quotes(kind)));
        }
    }
    if (!lacking.empty() && options.file) {
        report_unmapped(lacking, board, *options.file, loading);
    }
    return terrains;
}

/// Nothing if no piece has the object's name.
std::optional<Matcher> pieces_named_by(const TiledObject& object, const Pieces& pieces, const Place& place,
                                       const Game& game) {
    for (const std::string_view field : {column::name, column::type, column::label}) {
        const auto has_it = [&](const Row& row) { return same_key(row.fields[field].text, object.name); };
        if (std::ranges::any_of(pieces.rows.items, has_it)) {
            Matcher where{{}, place};
            where.demand({std::string(field)}, {object.name, place});
            if (find_named(game.sides, object.kind) != nullptr) {
                where.demand({std::string(column::side)}, {object.kind, place});
            }
            return where;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<TiledGround> read_tiled_ground(const std::string& board, const TiledOptions& options, Loading& loading) {
    auto map = options.file ? read_map(*options.file, loading) : std::nullopt;
    if (!map) {
        return std::nullopt;
    }
    choose_layers(*map, options.layers, loading.problems);
    std::map<unsigned, std::string> terrains = tile_terrains(*map, board, options, loading);
    const Strings empty_row(static_cast<std::size_t>(map->grid.columns),
                            terrains[0].empty() ? std::string(no_cell) : terrains[0]);
    TerrainRows rows(static_cast<std::size_t>(map->grid.rows), empty_row);
    for (const TileLayer& layer : map->layers) {
        for (const auto& [cell, id] : layer.tiles) {
            std::string& name = rows[static_cast<std::size_t>(cell.row)][static_cast<std::size_t>(cell.column)];
            if (!terrains[id].empty()) {
                name = terrains[id];
            } else if (name == no_cell) {
                name = open_ground;
            }
        }
    }
    return TiledGround{std::move(*map), std::move(rows)};
}

TiledObjects tiled_objects_on(const Board& board, const TiledMap& map, const TiledOptions& options,
                              const Loading& loading) {
    const Place place = options.file.value_or(Value{}).place;
    const Pieces* pieces = options.objects ? loading.game.pieces(*options.objects, loading.problems) : nullptr;
    TiledObjects found;
    for (const TiledObject& object : map.objects) {
        const BoardCell* cell = board.find(object.cell);
        if (cell == nullptr) {
            loading.problems.add({Severity::note,
                                  "unknown-cell",
                                  place,
                                  say("the object {0} lies on no tile, and is left out", in_quotes(object.name)),
                                  {}});
        } else if (auto where =
                       pieces != nullptr ? pieces_named_by(object, *pieces, place, loading.game) : std::nullopt) {
            found.places.push_back(
                {{options.objects, {}}, std::move(*where), {std::vector{Value{cell->id, place}}, {}}, {}});
        } else {
            found.notes.push_back({{object.name, place}, cell->centre});
        }
    }
    return found;
}

} // namespace pb
