#include "layout/board/plants.h"

#include "base/random.h"
#include "layout/board/seeds.h"

namespace pb {
namespace {

Path lobed(double radius, Random& random) {
    constexpr int lobes = 7;
    constexpr double stray_degrees = 9;
    constexpr double deepest_notch = 0.76;    // radii
    constexpr double shallowest_notch = 0.86; // radii
    Points notches;
    const double start = random.between(0, 360);
    for (int n = 0; n < lobes; ++n) {
        const double from_centre = radius * random.between(deepest_notch, shallowest_notch);
        const double degrees = start + 360.0 * n / lobes + random.spread(stray_degrees);
        notches.push_back(heading(degrees) * from_centre);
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

/// A crown with its shadow and the light on it.
Picture draw_tree(const Map& map, const Path& crown, double radius, Colour green) {
    constexpr Point shadow_offset{0.17, 0.22}; // radii
    constexpr double outlined_shadow = 0.6;    // of that offset
    constexpr double lobed_shadow_paling = 0.32;
    constexpr double round_shadow_paling = 0.6;
    constexpr double edge_width = 0.11;        // map units
    constexpr Point light_offset{-0.17, -0.2}; // radii
    constexpr double light_size = 0.56;        // of the crown
    constexpr Colour sunlight = Colour::hex(0xf4f6c8);
    constexpr double light_tint = 0.3;
    const Theme& theme = map.theme;
    Picture tree;
    tree.fill(crown.transformed(Transform::move(shadow_offset * (radius * (theme.outlines ? outlined_shadow : 1)))),
              theme.shade(theme.crown_edge, theme.wood, theme.lobed_trees ? lobed_shadow_paling : round_shadow_paling));
    tree.fill(crown, green);
    if (theme.lobed_trees) {
        tree.stroke(crown, {theme.crown_edge, edge_width * map.unit, Cap::round});
    }
    if (!theme.outlines) {
        tree.fill(crown.transformed(Transform::move(light_offset * radius) * Transform::scale(light_size)),
                  mix(green, sunlight, light_tint));
    }
    return tree;
}

/// Level lines of standing water. Those above the longest are left out where reeds stand.
Path marsh_pools(bool under_reeds, double u, Random& random) {
    constexpr double stray = 0.6; // map units, as are the others
    constexpr double line_gap = 0.5;
    constexpr double half_longest = 1.7;
    constexpr double least_half = 0.6;
    constexpr double most_half = 1.1;
    Path pools;
    for (int line = under_reeds ? 1 : -1; line < 3; ++line) {
        const Point middle{random.spread(stray * u), line * line_gap * u};
        const Point half{(line == 1 ? half_longest : random.between(least_half, most_half)) * u, 0};
        pools.add(segment(middle - half, middle + half));
    }
    return pools;
}

/// A fan of five, tallest in the middle.
Path reed_blades(double u, Random& random) {
    constexpr double root_gap = 0.26; // map units, as are the others
    constexpr double root_depth = 0.4;
    constexpr double splay = 0.36;
    constexpr double tallest = 1.9;
    constexpr double shortening = 0.42;
    constexpr double stray = 0.15;
    Path blades;
    for (int blade = -2; blade <= 2; ++blade) {
        const Point root{blade * root_gap * u, root_depth * u};
        const Point tip =
            root + Point{blade * splay, -tallest + std::abs(blade) * shortening + random.spread(stray)} * u;
        blades.move_to(root).curve_to(root, {root.x, (root.y + tip.y) / 2}, tip);
    }
    return blades;
}

} // namespace

Scatter tree_symbols(const Map& map) {
    constexpr int variants = 6;
    constexpr double crown_radius = 1.62;  // map units
    constexpr double close_spacing = 2.42; // map units
    constexpr double open_spacing = 3.2;   // map units
    constexpr double round_crown = 0.82;   // of a lobed one
    constexpr Colour young_leaves = Colour::hex(0xe4e08a);
    constexpr double tint_per_variant = 0.045;
    const Theme& theme = map.theme;
    const double radius = crown_radius * map.unit;
    Scatter trees{{}, radius, (theme.outlines || !theme.lobed_trees ? open_spacing : close_spacing) * map.unit};
    for (int n = 0; n < variants; ++n) {
        Random random(n, 0, seed_for::tree);
        const Path crown = theme.lobed_trees ? lobed(radius, random) : circle({}, radius * round_crown);
        const Colour green =
            theme.shade(theme.crown, n % 2 == 0 ? theme.crown_edge : young_leaves, tint_per_variant * n);
        trees.symbols.push_back(share(draw_tree(map, crown, radius, green)));
    }
    return trees;
}

Scatter reed_symbols(const Map& map) {
    constexpr int variants = 5;
    constexpr int variants_with_blades = 3;
    constexpr double radius = 1.9; // map units, as are the rest
    constexpr double spacing = 3.5;
    constexpr double pool_width = 0.14;
    constexpr double blade_width = 0.16;
    const double u = map.unit;
    Scatter reeds{{}, radius * u, spacing * u};
    for (int n = 0; n < variants; ++n) {
        Random random(n, 0, seed_for::reeds);
        const bool has_blades = n < variants_with_blades;
        Picture tuft;
        tuft.stroke(marsh_pools(has_blades, u, random), {map.theme.bank, pool_width * u, Cap::round});
        if (has_blades) {
            tuft.stroke(reed_blades(u, random), {map.theme.crown_edge, blade_width * u, Cap::round});
        }
        reeds.symbols.push_back(share(std::move(tuft)));
    }
    return reeds;
}

} // namespace pb
