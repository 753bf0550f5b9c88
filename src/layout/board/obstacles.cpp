#include "layout/board/obstacles.h"

namespace pb {
namespace {

bool are_within(const Rect& a, const Rect& b, double reach) {
    const Point gap{std::max({0.0, a.x - b.right(), b.x - a.right()}),
                    std::max({0.0, a.y - b.bottom(), b.y - a.bottom()})};
    return dot(gap, gap) <= reach * reach;
}

} // namespace

template <class Visit> void Obstacles::each_bucket(const Rect& box, const Visit& visit) const {
    const auto index = [&](double mm) { return static_cast<int>(std::floor(mm / bucket_)); };
    for (int x = index(box.x); x <= index(box.right()); ++x) {
        for (int y = index(box.y); y <= index(box.bottom()); ++y) {
            visit(std::pair(x, y));
        }
    }
}

template <class Visit> void Obstacles::each_near(const Rect& box, double radius, const Visit& visit) const {
    each_bucket(box.grown(radius), [&](std::pair<int, int> key) {
        const auto bucket = buckets_.find(key);
        for (std::size_t n = 0; bucket != buckets_.end() && n < bucket->second.size(); ++n) {
            if (const Obstacle& obstacle = bucket->second[n]; are_within(box, obstacle.core, radius + obstacle.reach)) {
                visit(obstacle);
            }
        }
    });
}

void Obstacles::add(const Obstacle& obstacle) {
    each_bucket(obstacle.core.grown(obstacle.reach),
                [&](std::pair<int, int> key) { buckets_[key].push_back(obstacle); });
}

bool Obstacles::is_clear(Point at, double radius) const {
    bool clear = true;
    each_near(Rect::around(at, {}), radius, [&](const Obstacle& obstacle) { clear = clear && !obstacle.clears; });
    return clear;
}

double Obstacles::cost(const Rect& box) const {
    double sum = 0;
    each_near(box, 0, [&](const Obstacle& obstacle) { sum += obstacle.cost; });
    return sum;
}

} // namespace pb
