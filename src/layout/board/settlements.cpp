// Villages and towns. Lengths are in map units, unless they say otherwise.
#include "layout/board/map.h"

#include "base/curves.h"
#include "base/random.h"
#include "layout/board/seeds.h"

#include <array>

namespace pb {
namespace {

/// The houses of one cell.
class Builder {
public:
    Builder(Map& map, const std::set<Cell>& region, Cell cell)
        : map_(&map), region_(&region), cell_(cell), random_(cell.column, cell.row, seed_for::houses) {}

    /// Farms line each road, or a lane of their own where there is none.
    Picture village() {
        constexpr std::array rows_back{2.35, 5.3, 8.2}; // from the middle of the street
        for (const Points& street : streets()) {
            for (const double back : rows_back) {
                for (const double side : {-1.0, 1.0}) {
                    build_farms(street, side, back, back == rows_back.front());
                }
            }
        }
        return finish();
    }

    /// Close blocks on a street plan that is square to the main road.
    Picture town() {
        constexpr int rows_each_side = 6;
        constexpr int columns_each_side = 4;
        constexpr double first_row = 1.95;
        constexpr double row_pitch = 1.85;
        constexpr double back_street = 0.7; // after every second row
        constexpr double column_pitch = 3.3;
        const double u = map_->unit;
        const Points street = streets().front();
        const std::size_t middle = nearest_point(street, map_->grid.centre(cell_));
        const Point along = direction_at(street, middle, 4);
        for (int row = -rows_each_side; row < rows_each_side; ++row) {
            const int rank = row < 0 ? -row - 1 : row;
            const int streets_passed = rank / 2;
            const double back = (first_row + rank * row_pitch + streets_passed * back_street) * (row < 0 ? -u : u);
            for (int column = -columns_each_side; column <= columns_each_side; ++column) {
                build_block(street[middle] + along * (column * column_pitch * u) + right_of(along) * back, along);
            }
        }
        return finish();
    }

private:
    /// One row, on one side of a street. Those behind the front thin out once the village is big enough.
    void build_farms(const Points& street, double side, double back, bool in_front) {
        constexpr double shortest = 2.2;
        constexpr double longest = 2.9;
        constexpr double depth = 1.5;
        constexpr double spacing = 2.95;
        constexpr double gable_setback = 0.4;
        constexpr double stray = 0.15;
        constexpr double stray_degrees = 5;
        constexpr double gable_chance_in_front = 0.4;
        constexpr double gable_chance_behind = 0.2;
        constexpr std::size_t enough_houses = 9;
        constexpr double chance_while_few = 0.7;
        constexpr double chance_once_enough = 0.15;
        const double u = map_->unit;
        for (std::size_t n = random_.below(2); n < street.size(); ++n) {
            const Point along = direction_at(street, n, 2);
            const bool gable_on = random_.chance(in_front ? gable_chance_in_front : gable_chance_behind);
            const Size size{random_.between(shortest, longest) * u, depth * u};
            const double setback = back + (gable_on ? gable_setback : 0) + random_.spread(stray);
            const Point at = street[n] + right_of(along) * (side * setback * u);
            if (in_front || random_.chance(built_.size() < enough_houses ? chance_while_few : chance_once_enough)) {
                build(at, size, angle_of(along) + (gable_on ? 90 : 0) + random_.spread(stray_degrees), spacing * u);
            }
        }
    }

    /// A town's block, or a cottage where that does not fit.
    void build_block(Point at, Point along) {
        constexpr double shortest = 2.5;
        constexpr double longest = 3.0;
        constexpr double depth = 1.65;
        constexpr double spacing = 1.7;
        constexpr Size cottage{1.5, 1.4};
        constexpr double cottage_stray = 0.6;
        const double u = map_->unit;
        if (!build(at, {random_.between(shortest, longest) * u, depth * u}, angle_of(along), spacing * u)) {
            build(at + along * random_.spread(cottage_stray * u), {cottage.width * u, cottage.height * u},
                  angle_of(along), spacing * u);
        }
    }

    /// The stretches of road in the cell, and a lane if they are too short to build along.
    std::vector<Points> streets() {
        constexpr std::size_t fewest_points = 4;
        constexpr double long_enough = 0.62; // cells
        constexpr double lane_stray_degrees = 40;
        const Grid& grid = map_->grid;
        std::vector<Points> found;
        for (const Course& course : map_->courses) {
            Points inside;
            if (course.line->is_way() && course.line->type != LineType::railway) {
                std::ranges::copy_if(course.points, std::back_inserter(inside),
                                     [&](Point p) { return grid.box(cell_).contains(p) && grid.cell_at(p) == cell_; });
            }
            if (inside.size() >= fewest_points) {
                found.push_back(std::move(inside));
            }
        }
        if (found.empty()) {
            found.push_back(lane(heading(random_.spread(lane_stray_degrees))));
            lanes_.add(polyline(found.back()));
        } else if (const Points& road = found.front(); found.size() == 1 && length_of(road) < grid.size * long_enough) {
            found.push_back(lane(direction_at(road, road.size() / 2, 9))); // not drawn, as it would double the road
        }
        return found;
    }

    Points lane(Point along) {
        constexpr double half_length = 0.42; // cells
        constexpr double bend = 1.5;
        const double u = map_->unit;
        const Point centre = map_->grid.centre(cell_) + Point{0, u};
        const Point half = along * (map_->grid.size * half_length);
        return resampled(smoothed({centre - half, centre + random_.offset(bend * u), centre + half}), course_step * u);
    }

    /// Whether there was room for it.
    bool build(Point at, Size size, double angle, double spacing) {
        constexpr double off_edge = 0.9;
        constexpr double corner_clearance = 0.1;
        constexpr double middle_clearance = 0.55; // of its depth
        const Grid& grid = map_->grid;
        const Transform placing = Transform::move(at) * Transform::rotate(angle);
        const Rect plan = Rect::around({}, size);
        const Path walls = rectangle(plan).transformed(placing);
        const auto fits = [&](Point corner) {
            const Point outer = corner + unit(corner - grid.centre(cell_)) * (off_edge * map_->unit);
            return region_->contains(grid.cell_at(outer)) && grid.cell_at(corner) == cell_ &&
                   map_->obstacles.is_clear(corner, corner_clearance * map_->unit);
        };
        if (std::ranges::any_of(built_, [&](Point other) { return distance(other, at) < spacing; }) ||
            !map_->obstacles.is_clear(at, size.height * middle_clearance) || !std::ranges::all_of(walls.points, fits)) {
            return false;
        }
        built_.push_back(at);
        roofs_.add(walls);
        const bool far_side_lit = dot(right_of(heading(angle)), heading(towards_light)) < 0;
        lit_.add(rectangle({plan.x, far_side_lit ? plan.y : 0, plan.width, plan.height / 2}).transformed(placing));
        return true;
    }

    void draw_lanes(Picture& picture) const {
        constexpr double outer_width = 1;
        constexpr double inner_width = 0.76;
        constexpr double verge_paling = 0.45;
        const Theme& theme = map_->theme;
        picture.stroke(lanes_,
                       {theme.shade(theme.verge, theme.village, verge_paling), outer_width * map_->unit, Cap::round});
        picture.stroke(lanes_, {theme.paper, inner_width * map_->unit, Cap::round});
    }

    void draw_roofs(Picture& picture) const {
        constexpr Point shadow_offset{0.25, 0.3};
        constexpr double edge_width = 0.12;
        constexpr double shadow_darkening = 0.4;
        constexpr double roof_darkening = 0.14;
        constexpr double lit_paling = 0.2;
        constexpr double edge_darkening = 0.6;
        const Theme& theme = map_->theme;
        const double u = map_->unit;
        if (!theme.is_line()) {
            picture.fill(roofs_.transformed(Transform::move(shadow_offset * u)),
                         mix(theme.village, theme.ink, shadow_darkening));
            picture.fill(roofs_, mix(theme.roof, black, roof_darkening));
            picture.fill(lit_, mix(theme.roof, white, lit_paling));
        }
        picture.add(Shape{roofs_, theme.is_line() ? std::optional(black) : std::nullopt,
                          Stroke{theme.shade(theme.roof, black, edge_darkening), edge_width * u}});
    }

    Picture finish() {
        constexpr double house_reach = 1.2;
        for (const Point house : built_) {
            map_->obstacles.add({Rect::around(house, {}), house_reach * map_->unit, cost_of::house});
        }
        Picture picture;
        draw_lanes(picture);
        draw_roofs(picture);
        return picture;
    }

    Map* map_;
    const std::set<Cell>* region_;
    Cell cell_;
    Random random_;
    Points built_;
    Path roofs_;
    Path lit_;
    Path lanes_;
};

} // namespace

Picture draw_settlements(Map& map) {
    if (map.workshop.draft) {
        return {};
    }
    const std::set<Cell> towns = map.drawn_as(TerrainLook::town);
    std::set<Cell> all = map.drawn_as(TerrainLook::village);
    all.insert(towns.begin(), towns.end());
    Picture picture;
    for (const Cell cell : all) {
        Builder builder(map, all, cell);
        picture.place(towns.contains(cell) ? builder.town() : builder.village());
    }
    return picture;
}

} // namespace pb
