// What the drawing of every part of a board shares. Each part is seeded by its place, so an edit stays local.
#pragma once

#include "layout/board/obstacles.h"
#include "layout/workshop.h"

#include <functional>

namespace pb {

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
    double unit; ///< 1 for a cell of 19 mm
    /// The cells of each terrain, with those past the board's edge that carry it on to the frame.
    std::map<std::string, std::set<Cell>> terrains;
    std::map<Cell, int> levels;
    std::vector<Course> courses;
    std::vector<Crossing> crossings;
    Obstacles obstacles;

    /// A size in points for a cell of 19 mm, as it suits this map. It never prints under `least`.
    [[nodiscard]] double type_size(double usual, double least = 6) const {
        return std::max(points(usual) * std::min(unit, 1.6), points(least + 0.01) / scale);
    }
    [[nodiscard]] int level(Cell cell) const;
    /// The cells whose terrain has one of the built-in looks.
    [[nodiscard]] std::set<Cell> drawn_as(TerrainLook look) const;
    /// Claims the spot near `anchor` where a box of `size` hides least, within `reach`.
    Rect claim(Size size, Point anchor, double reach, bool clears = true);
};

/// The edge of a region as nature would draw it: the control points of `rounded_ring`. `inset` says how far to keep
/// from each cell outside.
std::vector<Points> natural_rings(const Map& map, const std::set<Cell>& cells,
                                  const std::function<double(Cell)>& inset = {});
Path natural_shape(const Map& map, const std::set<Cell>& cells, double inset = 0);
/// Fills a region, with a line round it if the theme has outlines.
void fill_region(const Map& map, const std::set<Cell>& cells, Colour fill, Colour edge, Picture& picture);

// The parts, in the order in which they are worked out.
std::vector<Course> trace_courses(const Map& map);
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

std::vector<Crossing> find_crossings(const Map& map);

} // namespace pb
