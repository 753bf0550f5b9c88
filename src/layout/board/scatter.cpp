// Symbols scattered over a region: trees, reeds and a game's own.
#include "layout/board/map.h"

#include "base/random.h"
#include "picture/image.h"
#include "picture/ink.h"

namespace pb {
namespace {

struct Scatter {
    std::vector<SharedPicture> symbols; ///< each about the origin
    double radius = 0;
    double spacing = 0;
};

/// Up to 64 places in a cell, from its centre, top to bottom. Each is the roomiest of several tries.
Points sites_of(const Grid& grid, double spacing, std::size_t variant) {
    Random random(static_cast<std::int64_t>(variant), 0, 7);
    Points cell = grid.corners({});
    for (Point& corner : cell) {
        corner = (corner - grid.centre({})) * std::max(0.2, 1 - spacing * 0.66 / grid.size);
    }
    Points sites;
    for (const double apart : {1.1, 1.0, 0.9}) {
        for (int attempt = 0; attempt < 1500 && sites.size() < 64; ++attempt) {
            const Point site = random.offset(grid.size * 0.58);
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

/// A bit for each site that keeps off the region's edge, its slopes and all obstacles.
std::uint64_t usable_sites(const Map& map, const std::set<Cell>& region, Cell cell, const Points& sites,
                           double radius) {
    const Grid& grid = map.grid;
    std::uint64_t usable = 0;
    for (std::size_t n = 0; n < sites.size(); ++n) {
        usable |= std::uint64_t{map.obstacles.is_clear(grid.centre(cell) + sites[n], radius * 0.8)} << n;
    }
    for (int k = 0; k < grid.sides(); ++k) {
        const Cell next = grid.across(cell, k);
        const double margin = map.level(next) < map.level(cell) ? grid.size * 0.16 + radius * 0.5
                              : region.contains(next)           ? 0
                                                                : radius * 0.72;
        for (std::size_t n = 0; margin > 0 && n < sites.size(); ++n) {
            if (distance_to_segment(grid.centre(cell) + sites[n], grid.corner(cell, k), grid.corner(cell, k + 1)) <
                margin) {
                usable &= ~(std::uint64_t{1} << n);
            }
        }
    }
    return usable;
}

/// Cells that come out alike share one picture, which a PDF stores once.
void scatter(const Map& map, const std::set<Cell>& region, const Scatter& what, Picture& picture) {
    if (region.empty() || map.workshop.draft) {
        return;
    }
    constexpr std::size_t variants = 4;
    std::vector<Points> sites;
    for (std::size_t variant = 0; variant < variants; ++variant) {
        const double spacing = std::round(what.spacing / map.unit * 1000) / 1000;
        const std::string key = "sites " + std::to_string(static_cast<int>(map.grid.shape)) + " " +
                                std::to_string(spacing) + " " + std::to_string(variant);
        sites.push_back(map.workshop.once(key, [&] { return sites_of(Grid{map.grid.shape}, spacing, variant); }));
        std::ranges::transform(sites.back(), sites.back().begin(), [&](Point site) { return site * map.unit; });
    }
    Cells cells(region.begin(), region.end());
    std::ranges::stable_sort(cells, {}, [&](Cell cell) { return map.grid.centre(cell).y; });
    std::map<std::pair<std::size_t, std::uint64_t>, SharedPicture> stamps;
    for (const Cell cell : cells) {
        const std::size_t variant = Random(cell.column, cell.row, 8).below(variants);
        const std::uint64_t usable = usable_sites(map, region, cell, sites[variant], what.radius);
        SharedPicture& stamp = stamps[{variant, usable}];
        if (!stamp) {
            Picture symbols;
            for (std::size_t n = 0; n < sites[variant].size(); ++n) {
                Random random(static_cast<std::int64_t>(variant), static_cast<std::int64_t>(n), 9);
                if (((usable >> n) & 1U) != 0) {
                    symbols.add(Group{what.symbols[random.below(what.symbols.size())],
                                      Transform::move(sites[variant][n]) * Transform::scale(random.between(0.86, 1.08)),
                                      {},
                                      1,
                                      true});
                }
            }
            stamp = share(std::move(symbols));
        }
        picture.add(Group{stamp, Transform::move(map.grid.centre(cell)), {}, 1, true});
    }
}

Path lobed(double radius, Random& random) {
    constexpr int lobes = 7;
    Points notches;
    const double start = random.between(0, 360);
    for (int n = 0; n < lobes; ++n) {
        notches.push_back(heading(start + 360.0 * n / lobes + random.spread(9)) *
                          (radius * random.between(0.76, 0.86)));
    }
    Path path;
    path.move_to(notches.back());
    for (const Point to : notches) {
        const Point from = path.points.back();
        const Point bulge = right_of(to - from) * -0.5;
        path.curve_to(from + bulge, to + bulge, to);
    }
    return path.close();
}

Scatter trees(const Map& map) {
    const Theme& theme = map.theme;
    const double radius = 1.62 * map.unit;
    Scatter trees{{}, radius, (theme.outlines || !theme.lobed_trees ? 3.2 : 2.42) * map.unit};
    for (int n = 0; n < 6; ++n) {
        Random random(n, 0, 10);
        const Path crown = theme.lobed_trees ? lobed(radius, random) : circle({}, radius * 0.82);
        const Colour green = theme.shade(theme.crown, n % 2 == 0 ? theme.crown_edge : Colour::hex(0xe4e08a), 0.045 * n);
        Picture tree;
        tree.fill(crown.transformed(Transform::move(Point{0.17, 0.22} * (radius * (theme.outlines ? 0.6 : 1)))),
                  theme.shade(theme.crown_edge, theme.wood, theme.lobed_trees ? 0.32 : 0.6));
        tree.fill(crown, green);
        if (theme.lobed_trees) {
            tree.stroke(crown, {theme.crown_edge, 0.11 * map.unit, Cap::round});
        }
        if (!theme.outlines) {
            tree.fill(crown.transformed(Transform::move(Point{-0.17, -0.2} * radius) * Transform::scale(0.56)),
                      mix(green, Colour::hex(0xf4f6c8), 0.3));
        }
        trees.symbols.push_back(share(std::move(tree)));
    }
    return trees;
}

Scatter reeds(const Map& map) {
    const double u = map.unit;
    Scatter reeds{{}, 1.9 * u, 3.5 * u};
    for (int n = 0; n < 5; ++n) {
        Random random(n, 0, 11);
        Path pools;
        for (int line = n < 3 ? 1 : -1; line < 3; ++line) {
            const Point middle{random.spread(0.6 * u), line * 0.5 * u};
            const Point half{(line == 1 ? 1.7 : random.between(0.6, 1.1)) * u, 0};
            pools.add(segment(middle - half, middle + half));
        }
        Path blades;
        for (int blade = -2; n < 3 && blade <= 2; ++blade) {
            const Point root{blade * 0.26 * u, 0.4 * u};
            const Point tip = root + Point{blade * 0.36, -1.9 + std::abs(blade) * 0.42 + random.spread(0.15)} * u;
            blades.move_to(root).curve_to(root, {root.x, (root.y + tip.y) / 2}, tip);
        }
        Picture tuft;
        tuft.stroke(std::move(pools), {map.theme.bank, 0.14 * u, Cap::round});
        tuft.stroke(std::move(blades), {map.theme.crown_edge, 0.16 * u, Cap::round});
        reeds.symbols.push_back(share(std::move(tuft)));
    }
    return reeds;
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
    scatter(map, map.drawn_as(TerrainLook::marsh), map.workshop.once("reeds " + look, [&] { return reeds(map); }),
            picture);
    scatter(map, map.drawn_as(TerrainLook::wood), map.workshop.once("trees " + look, [&] { return trees(map); }),
            picture);
    for (const auto& [name, cells] : map.terrains) {
        const Terrain& terrain = map.workshop.game().terrain(name);
        if (const SharedImage image = terrain.symbol ? map.workshop.image(*terrain.symbol) : nullptr) {
            const double size = std::clamp(terrain.symbol_size.of(map.grid.size), map.grid.size / 20, map.grid.size);
            Picture symbol;
            add_image(symbol, image, Rect::around({}, {size, size}).fitting(image->size), terrain.colour);
            const SharedPicture inked = share(with_ink(std::move(symbol), map.theme.is_line() ? Ink::mono : Ink::full));
            if (size < map.grid.size * 0.5) {
                scatter(map, cells, {{inked}, size * 0.55, size * 1.15}, picture);
                continue;
            }
            for (const Cell cell : cells) {
                picture.add(Group{inked, Transform::move(map.grid.centre(cell)), {}, 1, true});
            }
        }
    }
    return picture;
}

} // namespace pb
