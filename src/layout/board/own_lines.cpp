// The game's own lines, each drawn with the strokes of its terrain.
#include "layout/board/map.h"

#include "base/curves.h"
#include "rules/battlefield.h"

namespace pb {
namespace {

using Motif = LineStroke::Motif;

/// Where roads lead through a line that would hinder the pieces, and how wide each gap is.
std::vector<std::pair<Point, double>> gates_in(const Map& map, const Course& course) {
    constexpr double verges = 1.6; // map units, on both sides together
    const Terrain& terrain = map.workshop.game().terrain(course.line->kind);
    std::vector<std::pair<Point, double>> gates;
    if (!terrain.impassable && !(terrain.move && course.line->follows_edges())) {
        return gates;
    }
    const Rect near = bounds_of(course.points).grown(map.unit);
    for (const Course& road : map.courses) {
        if (&road == &course || crossing_of(*road.line, *course.line) == CrossingType::none) {
            continue;
        }
        for (std::size_t r = 1; r < road.points.size(); ++r) {
            for (std::size_t n = 1; near.contains(road.points[r]) && n < course.points.size(); ++n) {
                if (const auto at =
                        crossing(road.points[r - 1], road.points[r], course.points[n - 1], course.points[n])) {
                    gates.emplace_back(*at, road.first_width + verges * map.unit);
                }
            }
        }
    }
    return gates;
}

std::vector<Points> stretches_between_gates(const Map& map, const Course& course) {
    const auto gates = gates_in(map, course);
    std::vector<Points> stretches(1);
    for (const Point point : course.points) {
        const auto is_near = [&](const auto& gate) { return distance(gate.first, point) < gate.second / 2; };
        if (std::ranges::none_of(gates, is_near)) {
            stretches.back().push_back(point);
        } else if (!stretches.back().empty()) {
            stretches.emplace_back();
        }
    }
    std::erase_if(stretches, [](const Points& stretch) { return stretch.size() < 2; });
    return stretches;
}

/// The place of one motif. Its measures are in mm.
struct MotifPlace {
    Point from;
    Point middle;
    Point to;
    Point along; ///< one long
    Point aside; ///< to the right, and as long as the motif's size
    bool odd = false;
};

std::vector<MotifPlace> motif_places(const Points& line, double gap, double size) {
    constexpr std::size_t most_for_fan = 8; // points each way, over which the direction turns at a corner
    const double whole = length_of(line);
    const double step = whole / std::max(1.0, std::round(whole / gap)) / 2;
    std::vector<MotifPlace> places;
    if (step <= 0) {
        return places;
    }
    const Points points = resampled(line, step);
    const std::size_t fan = std::clamp<std::size_t>(static_cast<std::size_t>(size / step), 1, most_for_fan);
    for (std::size_t n = 1; n + 1 < points.size(); n += 2) {
        const Point along = direction_at(points, n, fan);
        places.push_back(
            {points[n - 1], points[n], points[n + 1], along, right_of(along) * size, places.size() % 2 == 1});
    }
    return places;
}

void add_motif(Motif motif, const MotifPlace& place, double pen_width, Path& path) {
    constexpr double short_hachure = 0.62; // of a long one
    constexpr double tooth_base = 0.55;    // of its height, each way
    const auto& [from, middle, to, along, aside, odd] = place;
    const Point half = aside * 0.5;
    const Point ahead = along * length(half);
    if (path.empty() && (motif == Motif::zigzag || motif == Motif::battlements)) {
        path.move_to(from - half);
    }
    switch (motif) {
    case Motif::ticks: path.add(segment(middle, middle + aside)); break;
    case Motif::hachures:
        path.add(polygon({middle - along * (pen_width / 2), middle + along * (pen_width / 2),
                          middle + aside * (odd ? short_hachure : 1)}));
        break;
    case Motif::teeth:
        path.add(polygon({middle - ahead * (2 * tooth_base), middle + ahead * (2 * tooth_base), middle + aside}));
        break;
    case Motif::dots: path.add(circle(middle, length(half))); break;
    case Motif::crosses:
        path.add(segment(middle - ahead - half, middle + ahead + half));
        path.add(segment(middle - ahead + half, middle + ahead - half));
        break;
    case Motif::zigzag: path.line_to(middle + half).line_to(to - half); break;
    case Motif::battlements:
        for (const Point corner : {between(from, middle) - half, between(from, middle) + half,
                                   between(middle, to) + half, between(middle, to) - half, to - half}) {
            path.line_to(corner);
        }
        break;
    case Motif::line: break;
    }
}

/// `scale` is the mm in one of the stroke's own.
void draw_stroke(const Map& map, const LineStroke& stroke, Colour colour, const Points& stretch, double scale,
                 Picture& picture) {
    const Points line = smoothed(shifted(stretch, stroke.offset.of(usual_cell) * scale), 2);
    Stroke pen{colour, stroke.width * scale, Cap::butt, stroke.dashes(map.workshop.scope())};
    pen.join = stroke.motif == Motif::line ? Join::round : Join::mitre;
    pen.cap = !pen.dash.empty() && pen.dash.front() == 0 ? Cap::round : Cap::butt;
    for (double& part : pen.dash) {
        part *= scale;
    }
    if (stroke.motif == Motif::line) {
        picture.stroke(polyline(line), std::move(pen));
        return;
    }
    Path path;
    for (const MotifPlace& place : motif_places(line, stroke.gap * scale, stroke.size * scale)) {
        add_motif(stroke.motif, place, pen.width, path);
    }
    if (stroke.motif == Motif::hachures || stroke.motif == Motif::teeth || stroke.motif == Motif::dots) {
        picture.fill(std::move(path), colour, Role::emblem);
    } else {
        picture.stroke(std::move(path), std::move(pen));
    }
}

/// In black ink a pale stroke is white, or is left out if it lets the map show; unless the line has no darker one.
std::optional<Colour> stroke_colour(const Theme& theme, const Terrain& terrain, const LineStroke& stroke) {
    constexpr double palest_black = 0.4;
    const auto lightness = [&](const LineStroke& one) { return luminance(one.colour.value_or(theme.ink)); };
    const Colour colour = stroke.colour.value_or(theme.ink);
    if (!theme.is_line()) {
        return colour;
    }
    const double darkest = lightness(std::ranges::min(terrain.strokes.value, {}, lightness));
    if (lightness(stroke) <= std::max(palest_black, darkest)) {
        return black;
    }
    return colour.alpha < 1 ? std::nullopt : std::optional(white);
}

} // namespace

double reach_of_strokes(const Terrain& terrain) {
    double reach = 0;
    for (const LineStroke& stroke : terrain.strokes.value) {
        const double offset = std::abs(stroke.offset.of(usual_cell));
        reach = std::max(reach, offset + (stroke.width + (stroke.motif == Motif::line ? 0 : stroke.size)) / 2);
    }
    return std::min(reach, usual_cell);
}

// Each stroke is drawn on all the lines of its terrain before the next, so that they meet without a seam.
Picture draw_own_lines(const Map& map) {
    Picture picture;
    for (const Terrain& terrain : map.workshop.game().terrains) {
        std::vector<std::pair<Points, double>> stretches;
        for (const Course& course : map.courses) {
            if (course.line->type == LineType::own && course.line->kind == terrain.name) {
                for (Points& stretch : stretches_between_gates(map, course)) {
                    stretches.emplace_back(std::move(stretch), map.unit * course.line->width);
                }
            }
        }
        for (const LineStroke& stroke : terrain.strokes.value) {
            const std::optional<Colour> colour = stroke_colour(map.theme, terrain, stroke);
            for (std::size_t n = 0; colour && n < stretches.size(); ++n) {
                draw_stroke(map, stroke, *colour, stretches[n].first, stretches[n].second, picture);
            }
        }
    }
    return picture;
}

} // namespace pb
