// What is already on a map, so that trees, houses and names can keep clear of it.
#pragma once

#include "base/geometry.h"

#include <map>
#include <vector>

namespace pb {

struct Obstacle {
    Rect core;
    double reach = 0;   ///< beyond the core
    double cost = 1;    ///< of writing over it
    bool clears = true; ///< of trees and houses
};

/// The cost of covering words or a mark of play: more than any detour.
inline constexpr double forbidden = 1000;

/// What it costs to write over other things, in map units of detour.
namespace cost_of {
inline constexpr double course_point = 0.9;
inline constexpr double border_point = 2;
inline constexpr double house = 6;
inline constexpr double arrow_point = 40;
inline constexpr double bridge = forbidden / 4;
inline constexpr double leaving_window = 5 * forbidden;
} // namespace cost_of

class Obstacles {
public:
    explicit Obstacles(double bucket) : bucket_(bucket) {}

    void add(const Obstacle& obstacle);
    /// Whether a tree or a house of this radius may stand here.
    [[nodiscard]] bool is_clear(Point at, double radius) const;
    [[nodiscard]] double cost(const Rect& box) const;

private:
    template <class Visit> void each_bucket(const Rect& box, const Visit& visit) const;
    template <class Visit> void each_near(const Rect& box, double radius, const Visit& visit) const;

    double bucket_;
    std::map<std::pair<int, int>, std::vector<Obstacle>> buckets_;
};

} // namespace pb
