#include "base/grid.h"
#include "base/net.h"
#include "base/quantity.h"
#include "support/property.h"

namespace pb::test {
namespace {

Grid any_grid() {
    return {static_cast<CellShape>(any(0, 2)),
            any(1, 120),
            any(1, 120),
            any(50, 400) / 10.0,
            any(0, 1) == 1,
            any(0, 1) == 1,
            {any(0, 1) == 1, any(0, 1) == 1, any(0, 1) == 1}};
}

/// Far enough from zero for any slant.
Grid any_numbered_grid() {
    Grid grid = any_grid();
    grid.numbering.first = {any(62, 990), any(62, 990)};
    grid.numbering.oblique = static_cast<Oblique>(any(0, 2));
    return grid;
}

Cell any_cell(const Grid& grid) { return {any(0, grid.columns - 1), any(0, grid.rows - 1)}; }

double length_of(const Net& net, NetEdge edge) { return distance(net.ends(edge).first, net.ends(edge).second); }

void check_folds_up(const Net& net, std::size_t open_seams) {
    std::size_t without_tab = 0;
    for (const auto& [a, b] : net.seams) {
        CHECK(length_of(net, a) == doctest::Approx(length_of(net, b)));
        const auto tabs = std::ranges::count(net.tabs, a, &Tab::on) + std::ranges::count(net.tabs, b, &Tab::on);
        CHECK(tabs <= 1);
        without_tab += tabs == 0 ? 1 : 0;
    }
    CHECK(without_tab == open_seams);
    for (const auto& [a, b] : net.hinges) {
        CHECK(distance(net.ends(a).first, net.ends(b).second) < 1e-6);
        CHECK(distance(net.ends(a).second, net.ends(b).first) < 1e-6);
    }
    std::vector<Points> parts;
    std::ranges::transform(net.faces, std::back_inserter(parts), &NetFace::flat);
    std::ranges::transform(net.tabs, std::back_inserter(parts), &Tab::outline);
    const Rect all = net.cuts().bounds();
    long overlaps = 0;
    for (int n = 0; n < 100 * 100; ++n) {
        const int row = n / 100;
        const Point at = all.at((n % 100 + 0.37) / 100, (row + 0.61) / 100);
        overlaps +=
            std::ranges::count_if(parts, [&](const Points& part) { return ring_contains(part, at); }) > 1 ? 1 : 0;
    }
    CHECK(overlaps == 0);
}

} // namespace

TEST_CASE("neighbours are mutual, one step apart and one cell away") {
    holds([] {
        const Grid grid = any_grid();
        const Cell cell = any_cell(grid);
        RC_ASSERT(grid.neighbours(cell).size() == (grid.is_hex() ? 6U : grid.diagonals ? 8U : 4U));
        for (const Cell next : grid.neighbours(cell)) {
            RC_ASSERT(std::ranges::count(grid.neighbours(next), cell) == 1);
            RC_ASSERT(grid.distance(cell, next) == 1);
            RC_ASSERT((!grid.is_hex() || std::abs(distance(grid.centre(cell), grid.centre(next)) - grid.size) < 1e-9));
        }
    });
}

TEST_CASE("distance is a metric, and a line takes that many steps") {
    holds([] {
        const Grid grid = any_grid();
        const Cell a = any_cell(grid);
        const Cell b = any_cell(grid);
        const Cell c = any_cell(grid);
        RC_ASSERT(grid.distance(a, b) == grid.distance(b, a));
        RC_ASSERT(grid.distance(a, b) <= grid.distance(a, c) + grid.distance(c, b));
        const Cells line = grid.line(a, b);
        RC_ASSERT(static_cast<int>(line.size()) == grid.distance(a, b) + 1);
        RC_ASSERT((line.back() == b));
        for (std::size_t n = 1; n < line.size(); ++n) {
            RC_ASSERT(grid.distance(line[n - 1], line[n]) == 1);
        }
    });
}

TEST_CASE("ids and positions lead back to their cell") {
    holds([] {
        const Grid grid = any_grid();
        const Cell cell = any_cell(grid);
        RC_ASSERT((grid.parse_id(grid.id(cell)) == cell));
        RC_ASSERT((grid.cell_at(grid.centre(cell) + heading(any(0, 359)) * (grid.size * 0.49)) == cell));
    });
    CHECK(Grid{CellShape::flat_hex, 9, 9}.id({2, 4}) == "0305");
    CHECK(Grid{CellShape::flat_hex, 100, 9}.id({2, 4}) == "003005");
    CHECK(Grid{CellShape::square, 30, 9, 19, true, false, {true, false, true}}.id({26, 8}) == "AA1");
}

TEST_CASE("ids start anywhere, and an oblique number runs along a straight line of hexes") {
    holds([] {
        const Grid grid = any_numbered_grid();
        const Numbering& numbering = grid.numbering;
        const Cell cell = any_cell(grid);
        RC_ASSERT((grid.parse_id(grid.id(cell)) == cell));
        const Cell origin{numbering.from_right ? grid.columns - 1 : 0, numbering.from_bottom ? grid.rows - 1 : 0};
        RC_ASSERT((grid.numbered(origin) == numbering.first));
        if (grid.is_hex() && numbering.oblique != Oblique::none) {
            const bool flat = grid.shape == CellShape::flat_hex;
            const double degrees = (flat ? 30 : 60) * (numbering.oblique == Oblique::rising ? -1 : 1);
            const Cell next = grid.numbered(grid.cell_at(grid.centre(cell) + heading(degrees) * grid.size));
            RC_ASSERT((flat ? next.row == grid.numbered(cell).row : next.column == grid.numbered(cell).column));
        }
    });
}

TEST_CASE("a ring of hexes has an outline and a hole") {
    const Grid grid;
    const Cells ring = grid.neighbours({3, 3});
    const std::vector<Points> outlines = grid.outlines({ring.begin(), ring.end()});
    REQUIRE(outlines.size() == 2);
    CHECK(signed_area(outlines[0]) + signed_area(outlines[1]) == doctest::Approx(6 * signed_area(grid.corners({}))));
}

TEST_CASE("nets fold up, with one tab to a seam and nothing overlapping") {
    check_folds_up(d6_net(20), 0);
    check_folds_up(d20_net(22), 0);
    check_folds_up(tuck_box_net(64.5, 89.5, 24), 0);
    check_folds_up(tuck_box_net(46, 65, 6), 0);
    check_folds_up(tower_net(42), 0);
}

TEST_CASE("opposite faces of a die add up to one more than it has") {
    for (const Net& net : {d6_net(20), d20_net(20)}) {
        const auto middle = [](const NetFace& face) {
            Vertex sum;
            for (const Vertex corner : face.solid) {
                sum = {sum.x + corner.x, sum.y + corner.y, sum.z + corner.z};
            }
            return sum;
        };
        for (const NetFace& face : net.faces) {
            const NetFace opposite = std::ranges::max(net.faces, {}, [&](const NetFace& other) {
                return std::hypot(middle(face).x - middle(other).x, middle(face).y - middle(other).y,
                                  middle(face).z - middle(other).z);
            });
            CHECK(std::stoul(face.name) + std::stoul(opposite.name) == net.faces.size() + 1);
        }
    }
}

TEST_CASE("lengths are read as people type them") {
    CHECK(parse_length("2,5in") == 63.5);
    CHECK(parse_length("100% - 4", 63) == 59);
    CHECK(parse_length("5/8in") == 15.875);
    for (const char* bad : {"nan", "inf", "1e999", "3 furlongs", "", "1/0"}) {
        CHECK_FALSE(parse_length(bad).has_value());
    }
}

} // namespace pb::test
