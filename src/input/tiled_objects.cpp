#include "input/tiled_objects.h"

#include "base/quantity.h"
#include "input/tiled_tree.h"

#include <cmath>
#include <numbers>

namespace pb {
namespace {

/// The point of a tile object's box that its x and y give, as shares of its width and height.
Point anchor_of(const Node& tileset) {
    static const std::map<std::string, Point, std::less<>> anchors{
        {"topleft", {0, 0}},    {"top", {0.5, 0}},   {"topright", {1, 0}}, {"left", {0, 0.5}},
        {"center", {0.5, 0.5}}, {"right", {1, 0.5}}, {"bottom", {0.5, 1}}, {"bottomright", {1, 1}}};
    const auto found = anchors.find(tileset["objectalignment"].text);
    return found != anchors.end() ? found->second : Point{0, 1};
}

Point middle_of(const Node& points) {
    std::optional<Rect> bounds;
    for (const Node& point : points.items) {
        const Rect dot{tiled_number(point, "x"), tiled_number(point, "y"), 0, 0};
        bounds = bounds.value_or(dot).joined(dot);
    }
    return bounds.value_or(Rect{}).centre();
}

Point turned_clockwise(Point point, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {point.x * std::cos(angle) - point.y * std::sin(angle),
            point.x * std::sin(angle) + point.y * std::cos(angle)};
}

/// JSON has a template's object and tileset under one key each, and XML gives lists.
const Node& only_one(const Node& holder, std::string_view key, std::string_view list) {
    return holder[list].items.empty() ? holder[key] : holder[list].items.front();
}

} // namespace

TiledResources::TiledResources(const Node& map, const TilesetLoader& load, Problems& problems)
    : load_(&load), problems_(&problems) {
    for (const Node& entry : map["tilesets"].items) {
        tilesets_[static_cast<unsigned>(tiled_whole(entry, "firstgid"))] = &tileset_of(entry, "");
    }
}

const Node& TiledResources::file(const std::string& name) {
    const auto [entry, added] = files_.try_emplace(name);
    if (const Source source = added && !name.empty() ? (*load_)(name) : nullptr) {
        Problems reading; // the map can do without it
        entry->second = read_tiled_tree(source, reading).value_or(Node{});
        for (Problem problem : reading.sorted()) {
            problem.severity = Severity::warning;
            problems_->add(std::move(problem));
        }
    }
    return entry->second;
}

const Node& TiledResources::tileset_of(const Node& entry, const std::string& named_in) {
    if (entry["source"].text.empty()) {
        return entry;
    }
    return file(to_text((to_path(named_in).parent_path() / to_path(entry["source"].text)).lexically_normal()));
}

const Node& TiledResources::tileset_holding(unsigned id) {
    const auto after = tilesets_.upper_bound(id);
    return after != tilesets_.begin() ? *std::prev(after)->second : file("");
}

std::map<unsigned, std::string> TiledResources::classes() const {
    std::map<unsigned, std::string> all;
    for (const auto& [first, tileset] : tilesets_) {
        for (const Node& tile : (*tileset)["tiles"].items) {
            all[first + static_cast<unsigned>(tiled_whole(tile, "id"))] = tiled_class(tile);
        }
    }
    return all;
}

std::optional<PlacedObject> TiledResources::place(const Node& object) {
    const Node& stencil = file(object["template"].text);
    const Node& original = only_one(stencil, "object", "objects");
    const auto holder_of = [&](std::string_view key) -> const Node& {
        return object.find(key) != nullptr ? object : original;
    };
    const auto number = [&](std::string_view key) { return tiled_number(holder_of(key), key); };
    const auto value = [&](std::string_view key) -> const Node& { return holder_of(key)[key]; };
    const std::string& name = value("name").text.empty() ? value("text")["text"].text : value("name").text;
    if (name.empty() || !is_shown_in_tiled(holder_of("visible"))) {
        return std::nullopt;
    }
    Point middle{number("width") / 2, number("height") / 2};
    if (const auto id = parse_number(value("gid").text); id >= 0 && id <= std::numeric_limits<unsigned>::max()) {
        const Node& tileset = object.find("gid") != nullptr
                                  ? tileset_holding(static_cast<unsigned>(*id) & tile_id_bits)
                                  : tileset_of(only_one(stencil, "tileset", "tilesets"), object["template"].text);
        const Point anchor = anchor_of(tileset);
        const double width = number("width") > 0 ? number("width") : tiled_number(tileset, "tilewidth");
        const double height = number("height") > 0 ? number("height") : tiled_number(tileset, "tileheight");
        middle = {(0.5 - anchor.x) * width, (0.5 - anchor.y) * height};
    }
    for (const std::string_view shape : {"polygon", "polyline"}) {
        middle = value(shape).items.empty() ? middle : middle_of(value(shape));
    }
    return PlacedObject{name, tiled_class(tiled_class(object).empty() ? original : object),
                        Point{number("x"), number("y")} + turned_clockwise(middle, number("rotation"))};
}

} // namespace pb
