// What the drawing of every part of a board shares. Each part is seeded by its place, so an edit stays local.
//
// A measure is in one of four units. Map units are mm on a map of the usual cell, and grow with the cell: multiply by
// `Map::unit`. Cells are multiplied by `Grid::size`. Printed mm and points stay the same on a map that has shrunk:
// divide by `Map::scale`. Plain mm are used as they are. A tint is the share of the second colour in a mix.
#pragma once

#include "layout/board/obstacles.h"
#include "layout/workshop.h"

#include <functional>

namespace pb {

/// The cell for which the symbols are designed, in mm across its flats.
inline constexpr double usual_cell = 19;
/// Type grows with the cell, up to this many times its usual size.
inline constexpr double most_type_growth = 1.6;
/// No words print smaller, in points, but for ids and the letters on marks.
inline constexpr double least_map_type = 6;
/// Between the points of a course, in map units.
inline constexpr double course_step = 0.8;
/// How far a region's colour keeps inside its cells, in map units.
inline constexpr double region_inset = 0.25;
/// The heading of the light, in degrees: it comes from the north-west.
inline constexpr double towards_light = 225;

/// A river or a road as it is drawn.
struct Course {
    const MapLine* line = nullptr;
    Points points;
    double first_width = 0;
    double last_width = 0;

    [[nodiscard]] double width_at(std::size_t n) const {
        return std::lerp(first_width, last_width, static_cast<double>(n) / static_cast<double>(points.size()));
    }
};

/// A bridge or a ford, where the drawn curves meet.
struct Crossing {
    CrossingType type = CrossingType::bridge;
    Point at;
    Point along;
    double span = 0;
    double width = 0;
};

struct Map {
    /// `shrink` is the scale at which it will be printed, so that its words can stay legible.
    Map(const Board& drawn, const Workshop& in, const Rect& shown, double shrink = 1);

    const Board& board;
    const Grid& grid;
    Workshop workshop;
    Theme theme;
    std::string font;
    Rect window;
    double scale;
    double unit; ///< a map unit in mm: 1 for the usual cell
    /// The cells of each terrain, with those past the board's edge that carry it on to the frame.
    std::map<std::string, std::set<Cell>> terrains;
    std::map<Cell, int> levels;
    std::vector<Course> courses;
    std::vector<Crossing> crossings;
    Obstacles obstacles;

    /// A size in points for the usual cell, as it suits this map. It never prints under `least`.
    [[nodiscard]] double type_size(double usual, double least = least_map_type) const;
    /// The ink for pictures from elsewhere, which the theme does not colour.
    [[nodiscard]] Ink ink_for_art() const { return theme.is_line() ? Ink::mono : Ink::full; }
    [[nodiscard]] int level(Cell cell) const;
    /// The cells whose terrain has one of the built-in looks.
    [[nodiscard]] std::set<Cell> drawn_as(TerrainLook look) const;
    /// Claims the spot near `anchor` where a box of `size` hides least, within `reach`.
    Rect claim(Size size, Point anchor, double reach, bool clears = true);
};

/// The edge of a region as nature would draw it: the control points of `rounded_rings`. `inset` says how far to keep
/// from each cell outside.
std::vector<Points> natural_rings(const Map& map, const std::set<Cell>& cells,
                                  const std::function<double(Cell)>& inset = {});
Path natural_shape(const Map& map, const std::set<Cell>& cells, double inset);
/// Fills a region, with a line round it if the theme has outlines.
void fill_region(const Map& map, const std::set<Cell>& cells, Colour fill, Colour edge, Picture& picture);
/// The colour and the pattern that a game gives to a terrain.
void draw_own_terrain(const Map& map, const Terrain& terrain, const std::set<Cell>& cells, Picture& picture);

// The parts, in the order in which they are worked out.
std::vector<Course> trace_courses(const Map& map);
std::vector<Crossing> find_crossings(const Map& map);
Picture draw_ids(Map& map);
Picture draw_landmarks(Map& map);
Picture draw_settlements(Map& map);
Picture draw_names(Map& map);
/// The colour of each kind of ground, and then the slopes.
Picture draw_ground(const Map& map);
Picture draw_slopes(const Map& map);
/// Trees, reeds and the game's own symbols.
Picture draw_scatter(const Map& map);
Picture draw_water(const Map& map);
Picture draw_roads(const Map& map);
Picture draw_grid(const Map& map);
Picture draw_own_lines(const Map& map);

/// How far from its course a line of the game's own is drawn, in map units.
double reach_of_strokes(const Terrain& terrain);

} // namespace pb
