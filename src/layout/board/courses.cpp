// From a line's cells or corners to the curve that is drawn.
#include "layout/board/map.h"

#include "base/curves.h"
#include "base/random.h"
#include "rules/battlefield.h"

namespace pb {
namespace {

/// A road crosses each hexside, and slides along it until it is nearly taut. Through the centres it would wriggle.
Points taut_line(const Grid& grid, const Points& centres, Point first, Point last) {
    Points line{first};
    for (std::size_t n = 1; n < centres.size(); ++n) {
        line.push_back(between(centres[n - 1], centres[n]));
    }
    line.push_back(last);
    for (int round = 0; round < 12; ++round) {
        for (std::size_t n = 1; n + 1 < line.size(); ++n) {
            const Point gate = between(centres[n - 1], centres[n]);
            const Point along = right_of(unit(centres[n] - centres[n - 1]));
            const auto met = crossing(line[n - 1], line[n + 1], gate - along * grid.size, gate + along * grid.size);
            const double slide = grid.size * 0.07;
            line[n] = gate + along * std::clamp(dot(met.value_or(gate) - gate, along), -slide, slide);
        }
    }
    // Leaning a little towards each centre leaves no doubt which cells it runs through.
    Points leaning{first};
    for (std::size_t n = 1; n + 1 < line.size(); ++n) {
        const Point middle = between(line[n], line[n + 1]);
        const double off = distance(middle, centres[n]);
        leaning.insert(leaning.end(),
                       {line[n], between(middle, centres[n], off > 0 ? std::max(0.0, 1 - grid.size * 0.17 / off) : 0)});
    }
    leaning.back() = last;
    return leaning;
}

Points meandering_line(const Grid& grid, const MapLine& line, Point first, Point last) {
    Points bends{first};
    const Points& points = line.points;
    for (std::size_t n = 1; n < points.size(); ++n) {
        Random random(points[n] * (1 / grid.size), 2);
        const double sway = grid.size * (line.cells.empty() ? 0.02 : 0.09);
        const Point aside = right_of(unit(points[n] - points[n - 1]));
        bends.push_back(between(points[n - 1], points[n]) + aside * random.spread(sway * 0.7));
        if (n + 1 < points.size()) {
            const Point eased =
                between(points[n], between(points[n - 1], points[n + 1]), line.cells.empty() ? 0.15 : 0.2);
            // Bends mostly alternate, as a river's do.
            const double swing = (n % 2 == 0 ? 1 : -1) * random.between(-0.3, 2.4);
            const bool straight = distance(eased, points[n]) < grid.size / 100;
            bends.push_back(eased + aside * (sway * swing * (straight ? 1 : 0.3)));
        }
    }
    bends.push_back(last);
    return bends;
}

/// The line that this one's end runs into, such as a tributary's river.
const MapLine* joined_line(const Map& map, const MapLine& line, Point end) {
    for (const MapLine& other : map.board.lines) {
        const bool alike = other.is_water() == line.is_water() &&
                           (other.type == LineType::railway) == (line.type == LineType::railway);
        const double reach = map.grid.size * (other.cells.empty() == line.cells.empty() ? 0.1 : 0.6);
        for (std::size_t n = 1; alike && &other != &line && n + 1 < other.points.size(); ++n) {
            if (distance(other.points[n], end) < reach) {
                return &other;
            }
        }
    }
    return nullptr;
}

/// The direction in which an end leaves the board, if it lies at the edge.
std::optional<Point> way_off(const Map& map, const MapLine& line, Point end, Point ahead) {
    const Grid& grid = map.grid;
    const Cell cell = grid.cell_at(end);
    std::optional<Point> best;
    const auto offer = [&](Point way) { best = !best || dot(way, ahead) > dot(*best, ahead) ? way : best; };
    for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
        const Point way{1.0 * step.column, 1.0 * step.row};
        const Cell next = line.cells.empty() ? grid.cell_at(end + way * (grid.size * 0.55))
                                             : Cell{cell.column + step.column, cell.row + step.row};
        if (map.board.find(next) == nullptr) {
            offer(way);
        }
    }
    for (const MapLine& other : map.board.lines) { // the next module's own stretch of the same road
        for (const Point far : {other.points.front(), other.points.back()}) {
            if (!best && !map.board.modules.empty() && &other != &line && other.type == line.type &&
                std::abs(distance(far, end) - grid.size) < grid.size / 10) {
                return (far - end) * (0.5 / (grid.size * 1.6));
            }
        }
    }
    return best;
}

/// Where an end is drawn: the points from the inside outwards.
Points ending(const Map& map, const MapLine& line, bool last) {
    const Points& points = line.points;
    const std::size_t back = std::min<std::size_t>(2, points.size() - 1);
    const Point end = last ? points.back() : points.front();
    const Point ahead = unit(end - points[last ? points.size() - 1 - back : back]);
    const auto way =
        line.run_off && joined_line(map, line, end) == nullptr ? way_off(map, line, end, ahead) : std::nullopt;
    if (!way) {
        return {end};
    }
    const double size = map.grid.size;
    if (map.board.frame == BoardFrame::join || !map.board.modules.empty()) { // square to the cut, so that modules meet
        return {end - unit(*way) * (size * 0.25), end, end + *way * (size * 1.6)};
    }
    const Point out = dot(*way, ahead) > 0.7 ? unit(*way + ahead) : *way;
    const Point inside =
        line.cells.empty() || line.is_water() || back < 2
            ? end
            : between(end, between(end, points[last ? points.size() - 2 : 1]) + out * (size * 0.43), 0.9);
    return {inside, inside + out * (size * 1.8)};
}

Course trace(const Map& map, const MapLine& line) {
    const Points start = ending(map, line, false);
    const Points finish = ending(map, line, true);
    Points points = line.is_water() || line.cells.empty()
                        ? meandering_line(map.grid, line, start.front(), finish.front())
                        : taut_line(map.grid, line.points, start.front(), finish.front());
    points.insert(points.begin(), start.rbegin(), start.rend() - 1);
    points.insert(points.end(), finish.begin() + 1, finish.end());
    const std::map<LineType, std::pair<double, double>> widths{
        {LineType::river, line.cells.empty() ? std::pair{1.7, 3.0} : std::pair{2.2, 4.0}},
        {LineType::stream, map.theme.is_line() ? std::pair{0.55, 0.9} : std::pair{0.55, 1.25}},
        {LineType::road, {1.5, 1.5}},
        {LineType::track, {0.42, 0.42}},
        {LineType::railway, {1.05, 1.05}}};
    auto [first, last] = widths.at(line.type);
    if (map.board.frame == BoardFrame::join || !map.board.modules.empty()) {
        first = last = (first + last) / 2;
    }
    const double factor = map.unit * line.width;
    return {&line, resampled(smoothed(points), 0.8 * map.unit), first * factor, last * factor};
}

/// Bends the end of `course` so that it stops on `main`.
void join(Course& course, const Course& main, bool last) {
    Points& points = course.points;
    if (!last) {
        std::ranges::reverse(points);
    }
    const auto foot = [&](Point p) { return main.points[nearest_point(main.points, p)]; };
    const auto gap = [&](std::size_t n) { return distance(points[n], foot(points[n])); };
    std::size_t end = points.size() - 1;
    for (std::size_t n = end; n > 2 && n + 14 > points.size(); --n) {
        end = gap(n) <= std::max(gap(end), main.first_width / 3) ? n : end;
    }
    points.resize(end + 1);
    const Point pull = foot(points.back()) - points.back();
    const std::size_t eased = std::min<std::size_t>(14, points.size());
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
            if (const MapLine* main = joined_line(map, line, last ? line.points.back() : line.points.front())) {
                join(course, courses[static_cast<std::size_t>(main - map.board.lines.data())], last);
            }
        }
    }
    return courses;
}

std::vector<Crossing> find_crossings(const Map& map) {
    std::vector<Crossing> found;
    const auto add = [&](const Course& road, std::size_t r, const Course& river, std::size_t w) {
        const auto at = crossing(road.points[r - 1], road.points[r], river.points[w - 1], river.points[w]);
        if (!at || !map.window.contains(*at) || (!found.empty() && distance(found.back().at, *at) < 3 * map.unit)) {
            return;
        }
        const CrossingType type = crossing_of(*road.line, *river.line);
        const Point along = direction_at(road.points, r, 2);
        const double slant = std::max(0.55, std::abs(cross(along, direction_at(river.points, w))));
        if (type != CrossingType::none) {
            found.push_back({type, *at, along, river.width_at(w) / slant + 1.4 * map.unit, road.first_width});
        }
    };
    for (const Course& road : map.courses) {
        for (const Course& river : map.courses) {
            const Rect valley = bounds_of(river.points).grown(map.unit);
            for (std::size_t r = 1; !road.line->is_water() && river.line->is_water() && r < road.points.size(); ++r) {
                for (std::size_t w = 1; valley.contains(road.points[r]) && w < river.points.size(); ++w) {
                    if (std::abs(road.points[r].x - river.points[w].x) < 3 * map.unit) {
                        add(road, r, river, w);
                    }
                }
            }
        }
    }
    return found;
}

} // namespace pb
