// Lines as many short steps: smoothing them, and walking along them.
#pragma once

#include "base/path.h"

namespace pb {

/// Chaikin's corner cutting. The ends stay where they are.
Points smoothed(Points line, int rounds = 3);
/// Points `step` apart along the line, with both its ends.
Points resampled(const Points& line, double step);
double length_of(const Points& line);
/// The direction of the line at its n-th point.
Point direction_at(const Points& line, std::size_t n, std::size_t reach = 1);
/// The line moved sideways, to the right for a positive distance.
Points shifted(const Points& line, double by);
std::size_t nearest_point(const Points& line, Point to);
/// Where two segments cross, if they do.
std::optional<Point> crossing(Point a, Point b, Point c, Point d);
/// A closed curve through the middles of each ring's sides.
Path rounded_rings(const std::vector<Points>& rings);

/// Slanting lines across a box, `gap` apart along its sides.
Path hatching(const Rect& box, double gap);

} // namespace pb
