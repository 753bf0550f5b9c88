// Symbols scattered over a region: trees, reeds and a game's own.
#include "layout/board/map.h"

#include "base/random.h"
#include "layout/board/plants.h"
#include "layout/board/seeds.h"
#include "picture/image.h"
#include "picture/ink.h"

#include <array>

namespace pb {
namespace {

/// Places in a cell, from its centre, top to bottom. The roomy ones are taken first, and the gaps filled after.
Points sites_of(const Grid& grid, double spacing, std::size_t variant) {
    constexpr std::size_t most_sites = 64; // each has a bit in `usable_sites`
    constexpr int attempts = 1500;
    constexpr double border = 0.66;    // spacings, on both sides together
    constexpr double least_core = 0.2; // of the cell
    constexpr double to_corner = 0.58; // cells
    constexpr std::array spacings_apart{1.1, 1.0, 0.9};
    Random random(static_cast<std::int64_t>(variant), 0, seed_for::sites);
    Points cell = grid.corners({});
    for (Point& corner : cell) {
        corner = (corner - grid.centre({})) * std::max(least_core, 1 - spacing * border / grid.size);
    }
    Points sites;
    for (const double apart : spacings_apart) {
        for (int attempt = 0; attempt < attempts && sites.size() < most_sites; ++attempt) {
            const Point site = random.offset(grid.size * to_corner);
            const double least = spacing * apart * spacing * apart;
            if (std::ranges::all_of(sites, [&](Point other) { return dot(site - other, site - other) > least; }) &&
                ring_contains(cell, site)) {
                sites.push_back(site);
            }
        }
    }
    std::ranges::sort(sites, {}, &Point::y);
    return sites;
}

/// How far a symbol keeps from the side between two cells, in mm.
double margin_towards(const Map& map, const std::set<Cell>& region, Cell cell, Cell next, double radius) {
    constexpr double slope_room = 0.16; // cells
    constexpr double off_edge = 0.72;   // radii
    if (map.level(next) < map.level(cell)) {
        return map.grid.size * slope_room + radius * 0.5;
    }
    return region.contains(next) ? 0 : radius * off_edge;
}

/// A bit for each site that keeps off the region's edge, its slopes and all obstacles.
std::uint64_t usable_sites(const Map& map, const std::set<Cell>& region, Cell cell, const Points& sites,
                           double radius) {
    constexpr double off_obstacles = 0.8; // radii
    const Grid& grid = map.grid;
    std::uint64_t usable = 0;
    for (std::size_t n = 0; n < sites.size(); ++n) {
        usable |= std::uint64_t{map.obstacles.is_clear(grid.centre(cell) + sites[n], radius * off_obstacles)} << n;
    }
    for (int k = 0; k < grid.sides(); ++k) {
        const double margin = margin_towards(map, region, cell, grid.across(cell, k), radius);
        for (std::size_t n = 0; margin > 0 && n < sites.size(); ++n) {
            if (distance_to_segment(grid.centre(cell) + sites[n], grid.corner(cell, k), grid.corner(cell, k + 1)) <
                margin) {
                usable &= ~(std::uint64_t{1} << n);
            }
        }
    }
    return usable;
}

/// The sites are found once on the usual cell, and then scaled to this map's.
Points scaled_sites(const Map& map, double spacing_mm, std::size_t variant) {
    const double spacing = std::round(spacing_mm / map.unit * 1000) / 1000;
    const std::string key = "sites " + std::to_string(static_cast<int>(map.grid.shape)) + " " +
                            std::to_string(spacing) + " " + std::to_string(variant);
    Points sites = map.workshop.once(key, [&] { return sites_of(Grid{map.grid.shape}, spacing, variant); });
    for (Point& site : sites) {
        site = site * map.unit;
    }
    return sites;
}

Picture symbols_on_sites(const Scatter& what, const Points& sites, std::size_t variant, std::uint64_t usable) {
    constexpr double least_scale = 0.86;
    constexpr double most_scale = 1.08;
    Picture symbols;
    for (std::size_t n = 0; n < sites.size(); ++n) {
        if (((usable >> n) & 1U) != 0) {
            Random random(static_cast<std::int64_t>(variant), static_cast<std::int64_t>(n), seed_for::choice_of_symbol);
            const SharedPicture& symbol = what.symbols[random.below(what.symbols.size())];
            const double scale = random.between(least_scale, most_scale);
            symbols.add(Group{symbol, Transform::move(sites[n]) * Transform::scale(scale), {}, 1, true});
        }
    }
    return symbols;
}

/// Cells that come out alike share one picture, which a PDF stores once.
void scatter(const Map& map, const std::set<Cell>& region, const Scatter& what, Picture& picture) {
    if (region.empty() || map.workshop.draft) {
        return;
    }
    constexpr std::size_t variants = 4;
    std::array<Points, variants> sites;
    for (std::size_t variant = 0; variant < variants; ++variant) {
        sites[variant] = scaled_sites(map, what.spacing, variant);
    }
    Cells cells(region.begin(), region.end());
    std::ranges::stable_sort(cells, {}, [&](Cell cell) { return map.grid.centre(cell).y; });
    std::map<std::pair<std::size_t, std::uint64_t>, SharedPicture> stamps;
    for (const Cell cell : cells) {
        const std::size_t variant = Random(cell.column, cell.row, seed_for::choice_of_sites).below(variants);
        const std::uint64_t usable = usable_sites(map, region, cell, sites[variant], what.radius);
        SharedPicture& stamp = stamps[{variant, usable}];
        if (!stamp) {
            stamp = share(symbols_on_sites(what, sites[variant], variant, usable));
        }
        picture.add(Group{stamp, Transform::move(map.grid.centre(cell)), {}, 1, true});
    }
}

/// A small symbol is scattered, and a large one stands once in each cell.
void draw_own_symbols(const Map& map, const Terrain& terrain, const std::set<Cell>& cells, Picture& picture) {
    constexpr double radius = 0.55;  // of the symbol's size
    constexpr double spacing = 1.15; // of the symbol's size
    const SharedImage image = terrain.symbol ? map.workshop.image(*terrain.symbol) : nullptr;
    if (!image) {
        return;
    }
    const double size = std::clamp(terrain.symbol_size.of(map.grid.size), map.grid.size / 20, map.grid.size);
    Picture symbol;
    add_image(symbol, image, Rect::around({}, {size, size}).fitting(image->size), terrain.colour);
    const SharedPicture inked = share(with_ink(std::move(symbol), map.ink_for_art()));
    if (size < map.grid.size * 0.5) {
        scatter(map, cells, {{inked}, size * radius, size * spacing}, picture);
        return;
    }
    for (const Cell cell : cells) {
        picture.add(Group{inked, Transform::move(map.grid.centre(cell)), {}, 1, true});
    }
}

} // namespace

Picture draw_scatter(const Map& map) {
    Picture picture;
    const Theme& theme = map.theme;
    std::string look =
        std::to_string(map.unit) + (theme.outlines ? " outlined" : "") + (theme.lobed_trees ? " lobed" : "");
    for (const Colour colour : {theme.crown, theme.crown_edge, theme.wood, theme.bank, theme.ink, theme.water}) {
        look += to_hex(colour);
    }
    scatter(map, map.drawn_as(TerrainLook::marsh),
            map.workshop.once("reeds " + look, [&] { return reed_symbols(map); }), picture);
    scatter(map, map.drawn_as(TerrainLook::wood), map.workshop.once("trees " + look, [&] { return tree_symbols(map); }),
            picture);
    for (const auto& [name, cells] : map.terrains) {
        draw_own_symbols(map, map.workshop.game().terrain(name), cells, picture);
    }
    return picture;
}

} // namespace pb
