#include "base/geometry.h"

#include <algorithm>

namespace pb {

Transform Transform::rotate(double degrees, Point about) {
    Point along = heading(degrees);
    if (std::fmod(degrees, 90) == 0) { // exact, so that turned pieces keep their shared cuts
        along = {std::round(along.x), std::round(along.y)};
    }
    return move(about) * Transform{along.x, along.y, -along.y, along.x, 0, 0} * move(about * -1);
}

Transform Transform::mapping(const Rect& from, const Rect& to) {
    const double across = to.width / from.width;
    const double down = to.height / from.height;
    return {across, 0, 0, down, to.x - from.x * across, to.y - from.y * down};
}

Rect Transform::operator()(const Rect& rect) const {
    const Transform& map = *this;
    return Rect::spanning(map(rect.at(0, 0)), map(rect.at(1, 1)))
        .joined(Rect::spanning(map(rect.at(1, 0)), map(rect.at(0, 1))));
}

Transform Transform::operator*(const Transform& first) const {
    const Point origin = (*this)(Point{first.dx, first.dy});
    return {xx * first.xx + xy * first.yx,
            yx * first.xx + yy * first.yx,
            xx * first.xy + xy * first.yy,
            yx * first.xy + yy * first.yy,
            origin.x,
            origin.y};
}

Transform Transform::inverse() const {
    const double det = xx * yy - xy * yx;
    return Transform{yy / det, -yx / det, -xy / det, xx / det, 0, 0} * move({-dx, -dy});
}

double distance_to_segment(Point p, Point from, Point to) {
    const Point along = to - from;
    const double span = dot(along, along);
    return distance(p, span > 0 ? between(from, to, std::clamp(dot(p - from, along) / span, 0.0, 1.0)) : from);
}

} // namespace pb
