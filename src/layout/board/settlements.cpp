// Villages, towns and single landmarks.
#include "layout/board/map.h"

#include "base/curves.h"
#include "base/random.h"
#include "picture/image.h"
#include "picture/ink.h"

namespace pb {
namespace {

/// The houses of one cell.
class Builder {
public:
    Builder(Map& map, const std::set<Cell>& region, Cell cell)
        : map_(&map), region_(&region), cell_(cell), random_(cell.column, cell.row, 12) {}

    /// Farms line each road, or a lane of their own where there is none.
    Picture village() {
        const double u = map_->unit;
        for (const Points& street : streets()) {
            for (const double back : {2.35, 5.3, 8.2}) {
                for (const double side : {-1.0, 1.0}) {
                    for (std::size_t n = random_.below(2); n < street.size(); ++n) {
                        const Point along = direction_at(street, n, 2);
                        const bool gable_on = random_.chance(back < 3 ? 0.4 : 0.2);
                        const Size size{random_.between(2.2, 2.9) * u, 1.5 * u};
                        const Point at =
                            street[n] +
                            right_of(along) * (side * (back + (gable_on ? 0.4 : 0) + random_.spread(0.15)) * u);
                        if (back < 3 || random_.chance(built_.size() < 9 ? 0.7 : 0.15)) {
                            build(at, size, angle_of(along) + (gable_on ? 90 : 0) + random_.spread(5), 2.95 * u);
                        }
                    }
                }
            }
        }
        return finish();
    }

    /// Close blocks on a street plan that is square to the main road.
    Picture town() {
        const double u = map_->unit;
        const Points street = streets().front();
        const std::size_t middle = nearest_point(street, map_->grid.centre(cell_));
        const Point along = direction_at(street, middle, 4);
        for (int row = -6; row < 6; ++row) {
            for (int column = -4; column <= 4; ++column) {
                const int rank = row < 0 ? -row - 1 : row;
                const int streets_passed = rank / 2;
                const double back = (1.95 + rank * 1.85 + streets_passed * 0.7) * (row < 0 ? -u : u);
                const Point at = street[middle] + along * (column * 3.3 * u) + right_of(along) * back;
                if (!build(at, {random_.between(2.5, 3.0) * u, 1.65 * u}, angle_of(along), 1.7 * u)) {
                    build(at + along * random_.spread(0.6 * u), {1.5 * u, 1.4 * u}, angle_of(along), 1.7 * u);
                }
            }
        }
        return finish();
    }

private:
    std::vector<Points> streets() {
        const Grid& grid = map_->grid;
        std::vector<Points> found;
        for (const Course& course : map_->courses) {
            Points inside;
            if (!course.line->is_water() && course.line->type != LineType::railway) {
                std::ranges::copy_if(course.points, std::back_inserter(inside),
                                     [&](Point p) { return grid.box(cell_).contains(p) && grid.cell_at(p) == cell_; });
            }
            if (inside.size() > 3) {
                found.push_back(std::move(inside));
            }
        }
        if (found.empty() || (found.size() == 1 && length_of(found.front()) < grid.size * 0.62)) {
            const Point centre = grid.centre(cell_) + Point{0, map_->unit};
            const Point along =
                found.empty() ? heading(random_.spread(40)) : direction_at(found.front(), found.front().size() / 2, 9);
            found.push_back(
                resampled(smoothed({centre - along * (grid.size * 0.42), centre + random_.offset(1.5 * map_->unit),
                                    centre + along * (grid.size * 0.42)}),
                          0.8 * map_->unit));
            lanes_.add(found.size() == 1 ? polyline(found.back()) : Path{});
        }
        return found;
    }

    bool build(Point at, Size size, double angle, double spacing) {
        const Grid& grid = map_->grid;
        const Transform placing = Transform::move(at) * Transform::rotate(angle);
        const Rect plan = Rect::around({}, size);
        const Path walls = rectangle(plan).transformed(placing);
        const auto fits = [&](Point corner) {
            const Point outer = corner + unit(corner - grid.centre(cell_)) * (0.9 * map_->unit);
            return region_->contains(grid.cell_at(outer)) && grid.cell_at(corner) == cell_ &&
                   map_->obstacles.is_clear(corner, 0.1 * map_->unit);
        };
        if (std::ranges::any_of(built_, [&](Point other) { return distance(other, at) < spacing; }) ||
            !map_->obstacles.is_clear(at, size.height * 0.55) || !std::ranges::all_of(walls.points, fits)) {
            return false;
        }
        built_.push_back(at);
        roofs_.add(walls);
        const bool far_side_lit = dot(right_of(heading(angle)), heading(225)) < 0;
        lit_.add(rectangle({plan.x, far_side_lit ? plan.y : 0, plan.width, plan.height / 2}).transformed(placing));
        return true;
    }

    Picture finish() {
        const Theme& theme = map_->theme;
        const double u = map_->unit;
        Picture picture;
        picture.stroke(lanes_, {theme.shade(theme.verge, theme.village, 0.45), 1.0 * u, Cap::round});
        picture.stroke(lanes_, {theme.paper, 0.76 * u, Cap::round});
        if (!theme.is_line()) {
            picture.fill(roofs_.transformed(Transform::move({0.25 * u, 0.3 * u})), mix(theme.village, theme.ink, 0.4));
            picture.fill(roofs_, mix(theme.roof, black, 0.14));
            picture.fill(lit_, mix(theme.roof, white, 0.2));
        }
        picture.add(Shape{roofs_, theme.is_line() ? std::optional(black) : std::nullopt,
                          Stroke{theme.shade(theme.roof, black, 0.6), 0.12 * u}});
        for (const Point house : built_) {
            map_->obstacles.add({Rect::around(house, {}), 1.2 * u, 6});
        }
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

Picture draw_landmarks(Map& map) {
    Picture picture;
    for (const Landmark& landmark : map.board.landmarks) {
        const BoardCell& cell = map.board.cells[landmark.cell];
        const SharedImage image = map.workshop.image(find_named(map.workshop.game().landmarks, landmark.type)->file);
        if (image && map.board.shows(cell)) {
            const Size size = Rect::of({8 * map.unit, 8 * map.unit}).fitting(image->size).size();
            const Rect spot = map.claim({size.width * 0.8, size.height * 0.8}, cell.centre, map.grid.size * 0.27);
            Picture drawn;
            add_image(drawn, image, Rect::around(spot.centre(), size));
            picture.place(with_ink(std::move(drawn), map.theme.is_line() ? Ink::mono : Ink::full));
        }
    }
    return picture;
}

} // namespace pb
