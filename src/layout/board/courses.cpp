// From a line's cells or corners to the curve that is drawn.
#include "layout/board/map.h"

#include "base/curves.h"
#include "base/random.h"
#include "layout/board/seeds.h"

namespace pb {
namespace {

/// How far a line runs on past the last cell of a module, in cells.
constexpr double module_overrun = 1.6;

bool is_modular(const Board& board) { return board.frame == BoardFrame::join || !board.modules.empty(); }

/// A road crosses each hexside, and slides along it until it is nearly taut. Through the centres it would wriggle.
Points taut_line(const Grid& grid, const Points& centres, Point first, Point last) {
    constexpr int rounds = 12;
    constexpr double most_slide = 0.07;      // cells
    constexpr double most_off_centre = 0.17; // cells
    Points line{first};
    for (std::size_t n = 1; n < centres.size(); ++n) {
        line.push_back(between(centres[n - 1], centres[n]));
    }
    line.push_back(last);
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t n = 1; n + 1 < line.size(); ++n) {
            const Point gate = between(centres[n - 1], centres[n]);
            const Point along = right_of(unit(centres[n] - centres[n - 1]));
            const auto met = crossing(line[n - 1], line[n + 1], gate - along * grid.size, gate + along * grid.size);
            const double slide = grid.size * most_slide;
            line[n] = gate + along * std::clamp(dot(met.value_or(gate) - gate, along), -slide, slide);
        }
    }
    // Leaning a little towards each centre leaves no doubt which cells it runs through.
    Points leaning{first};
    for (std::size_t n = 1; n + 1 < line.size(); ++n) {
        const Point middle = between(line[n], line[n + 1]);
        const double off = distance(middle, centres[n]);
        const double lean = off > 0 ? std::max(0.0, 1 - grid.size * most_off_centre / off) : 0;
        leaning.insert(leaning.end(), {line[n], between(middle, centres[n], lean)});
    }
    leaning.back() = last;
    return leaning;
}

Points meandering_line(const Grid& grid, const MapLine& line, Point first, Point last) {
    struct Meander {
        double sway;   ///< in cells
        double easing; ///< of the way from a bend to between its neighbours
    };
    constexpr Meander along_edges{.sway = 0.02, .easing = 0.15};
    constexpr Meander through_cells{.sway = 0.09, .easing = 0.2};
    constexpr double wobble = 0.7;       // sways, halfway between two bends
    constexpr double least_swing = -0.3; // sways: bends mostly alternate, as a river's do
    constexpr double most_swing = 2.4;
    constexpr double damping_at_turn = 0.3;
    const Meander meander = line.follows_edges() ? along_edges : through_cells;
    const double sway = grid.size * meander.sway;
    Points bends{first};
    const Points& points = line.points;
    for (std::size_t n = 1; n < points.size(); ++n) {
        Random random(points[n] * (1 / grid.size), seed_for::meander);
        const Point aside = right_of(unit(points[n] - points[n - 1]));
        bends.push_back(between(points[n - 1], points[n]) + aside * random.spread(sway * wobble));
        if (n + 1 < points.size()) {
            const Point eased = between(points[n], between(points[n - 1], points[n + 1]), meander.easing);
            const double swing = (n % 2 == 0 ? 1 : -1) * random.between(least_swing, most_swing);
            const bool straight = distance(eased, points[n]) < grid.size / 100;
            bends.push_back(eased + aside * (sway * swing * (straight ? 1 : damping_at_turn)));
        }
    }
    bends.push_back(last);
    return bends;
}

/// Such as a wall, which keeps to the very sides of its cells.
bool keeps_to_edges(const MapLine& line) { return line.type == LineType::own && line.follows_edges(); }

/// With points `step` apart or so, and all its corners.
Points subdivided(const Points& corners, double step) {
    Points points{corners.front()};
    for (std::size_t n = 1; n < corners.size(); ++n) {
        const int parts = static_cast<int>(std::round(distance(corners[n - 1], corners[n]) / step));
        for (int part = 1; part <= parts; ++part) {
            points.push_back(between(corners[n - 1], corners[n], 1.0 * part / parts));
        }
    }
    return points;
}

bool may_join(const MapLine& line, const MapLine& other) {
    if (line.type == LineType::own || other.type == LineType::own) {
        return line.kind == other.kind;
    }
    return other.is_water() == line.is_water() && (other.type == LineType::railway) == (line.type == LineType::railway);
}

/// The line that this one's end runs into, such as a tributary's river.
const MapLine* joined_line(const Map& map, const MapLine& line, Point end) {
    constexpr double same_point = 0.1;       // cells
    constexpr double centre_to_corner = 0.6; // cells
    for (const MapLine& other : map.board.lines) {
        const bool alike = may_join(line, other);
        const double reach =
            map.grid.size * (other.follows_edges() == line.follows_edges() ? same_point : centre_to_corner);
        for (std::size_t n = 1; alike && &other != &line && n + 1 < other.points.size(); ++n) {
            if (distance(other.points[n], end) < reach) {
                return &other;
            }
        }
    }
    return nullptr;
}

/// The direction in which an end leaves the board, if it lies at the edge.
std::optional<Point> way_off_board(const Map& map, const MapLine& line, Point end, Point ahead) {
    constexpr double into_next_cell = 0.55; // cells, from a corner
    const Grid& grid = map.grid;
    const Cell cell = grid.cell_at(end);
    std::optional<Point> best;
    for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
        const Point way{1.0 * step.column, 1.0 * step.row};
        const Cell next = line.follows_edges() ? grid.cell_at(end + way * (grid.size * into_next_cell))
                                               : Cell{cell.column + step.column, cell.row + step.row};
        if (map.board.find(next) == nullptr && (!best || dot(way, ahead) > dot(*best, ahead))) {
            best = way;
        }
    }
    return best;
}

/// Towards the next module's own stretch of the same road, and so short that the overrun ends halfway there.
std::optional<Point> way_to_next_module(const Map& map, const MapLine& line, Point end) {
    if (map.board.modules.empty()) {
        return std::nullopt;
    }
    const double size = map.grid.size;
    for (const MapLine& other : map.board.lines) {
        for (const Point far : {other.points.front(), other.points.back()}) {
            if (&other != &line && other.type == line.type && std::abs(distance(far, end) - size) < size / 10) {
                return (far - end) * (0.5 / (size * module_overrun));
            }
        }
    }
    return std::nullopt;
}

/// Whether the board lacks one of the cells that meet at a corner.
bool lies_on_rim(const Map& map, Point corner) {
    return std::ranges::any_of(std::array{45, 135, 225, 315}, [&](int degrees) {
        return map.board.find(map.grid.cell_at(corner + heading(degrees) * (map.grid.size / 5))) == nullptr;
    });
}

/// The direction in which a line runs on past its end, if it does.
std::optional<Point> way_on(const Map& map, const MapLine& line, Point end, Point ahead) {
    const bool is_ring =
        line.type == LineType::own && distance(line.points.front(), line.points.back()) < map.grid.size / 10;
    if (!line.run_off || is_ring || joined_line(map, line, end) != nullptr) {
        return std::nullopt;
    }
    const std::optional<Point> off = way_off_board(map, line, end, ahead);
    if (keeps_to_edges(line)) { // sides that it does not name must not seem to have it
        return is_modular(map.board) || !lies_on_rim(map, end) ? std::nullopt : off;
    }
    return off ? off : way_to_next_module(map, line, end);
}

/// Where an end is drawn: the points from the inside outwards.
Points ending(const Map& map, const MapLine& line, bool last) {
    constexpr double square_run = 0.25;     // cells
    constexpr double overrun = 1.8;         // cells
    constexpr double nearly_straight = 0.7; // the cosine of the turn
    constexpr double short_cut = 0.43;      // cells
    constexpr double short_cut_share = 0.9;
    const Points& points = line.points;
    const auto from_end = [&](std::size_t n) { return points[last ? points.size() - 1 - n : n]; };
    const std::size_t back = std::min<std::size_t>(2, points.size() - 1);
    const Point end = from_end(0);
    const Point ahead = unit(end - from_end(back));
    const std::optional<Point> way = way_on(map, line, end, ahead);
    if (!way) {
        return {end};
    }
    const double size = map.grid.size;
    if (keeps_to_edges(line)) { // on along the sides of the cells that would lie there
        const Cell beyond = map.grid.cell_at(end + unit(*way) * (size * overrun));
        const auto astray = [&](Point corner) { return std::abs(cross(corner - end, *way)); };
        return map.grid.edge_line(end, std::ranges::min(map.grid.corners(beyond), {}, astray));
    }
    if (is_modular(map.board)) { // square to the cut, so that modules meet
        return {end - unit(*way) * (size * square_run), end, end + *way * (size * module_overrun)};
    }
    const Point out = dot(*way, ahead) > nearly_straight ? unit(*way + ahead) : *way;
    Point inside = end;
    if (!line.follows_edges() && !line.is_water() && back == 2) { // a road need not go by the centre on its way out
        inside = between(end, between(end, from_end(1)) + out * (size * short_cut), short_cut_share);
    }
    return {inside, inside + out * (size * overrun)};
}

/// In map units.
struct CourseWidths {
    double first;
    double last;
};

CourseWidths usual_widths(const MapLine& line, const Map& map) {
    constexpr CourseWidths river_along_edges{1.7, 3.0};
    constexpr CourseWidths river_through_cells{2.2, 4.0};
    constexpr CourseWidths stream_in_line_art{0.55, 0.9};
    constexpr CourseWidths stream{0.55, 1.25};
    constexpr CourseWidths road{1.5, 1.5};
    constexpr CourseWidths track{0.42, 0.42};
    constexpr CourseWidths railway{1.05, 1.05};
    switch (line.type) {
    case LineType::river: return line.follows_edges() ? river_along_edges : river_through_cells;
    case LineType::stream: return map.theme.is_line() ? stream_in_line_art : stream;
    case LineType::track: return track;
    case LineType::railway: return railway;
    case LineType::own: {
        const double width = 2 * reach_of_strokes(map.workshop.game().terrain(line.kind));
        return {width, width};
    }
    case LineType::road: break;
    }
    return road;
}

Course trace(const Map& map, const MapLine& line) {
    const Points start = ending(map, line, false);
    const Points finish = ending(map, line, true);
    Points points = line.points;
    if (!line.is_water() && !line.follows_edges()) {
        points = taut_line(map.grid, line.points, start.front(), finish.front());
    } else if (!keeps_to_edges(line)) {
        points = meandering_line(map.grid, line, start.front(), finish.front());
    }
    points.insert(points.begin(), start.rbegin(), start.rend() - 1);
    points.insert(points.end(), finish.begin() + 1, finish.end());
    auto [first, last] = usual_widths(line, map);
    if (is_modular(map.board)) {
        first = last = (first + last) / 2;
    }
    const double factor = map.unit * line.width;
    const double step = course_step * map.unit;
    return {&line, keeps_to_edges(line) ? subdivided(points, step) : resampled(smoothed(points), step), first * factor,
            last * factor};
}

/// Bends the end of `course` so that it stops on `main`.
void join(Course& course, const Course& main, bool last) {
    constexpr std::size_t bent_points = 14;
    Points& points = course.points;
    if (!last) {
        std::ranges::reverse(points);
    }
    const auto foot = [&](Point p) { return main.points[nearest_point(main.points, p)]; };
    const auto gap = [&](std::size_t n) { return distance(points[n], foot(points[n])); };
    std::size_t end = points.size() - 1;
    for (std::size_t n = end; n > 2 && n + bent_points > points.size(); --n) {
        if (gap(n) <= std::max(gap(end), main.first_width / 3)) {
            end = n;
        }
    }
    points.resize(end + 1);
    const Point pull = foot(points.back()) - points.back();
    const std::size_t eased = std::min<std::size_t>(bent_points, points.size());
    for (std::size_t n = 0; n < eased; ++n) {
        points[end - n] = points[end - n] + pull * std::pow(1 - static_cast<double>(n) / static_cast<double>(eased), 2);
    }
    if (!last) {
        std::ranges::reverse(points);
    }
}

} // namespace

std::vector<Course> trace_courses(const Map& map) {
    std::vector<Course> courses;
    courses.reserve(map.board.lines.size());
    for (const MapLine& line : map.board.lines) {
        courses.push_back(trace(map, line));
    }
    for (Course& course : courses) {
        for (const bool last : {false, true}) {
            const MapLine& line = *course.line;
            const MapLine* main = joined_line(map, line, last ? line.points.back() : line.points.front());
            if (main != nullptr && !keeps_to_edges(line)) {
                join(course, courses[static_cast<std::size_t>(main - map.board.lines.data())], last);
            }
        }
    }
    return courses;
}

} // namespace pb
