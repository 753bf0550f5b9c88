#include "layout/board/bent_text.h"

#include "base/curves.h"
#include "picture/bend.h"

namespace pb {
namespace {

/// From the text's baseline to the line, for the letter whose middle is at `x`.
Transform onto_line(const Points& line, double x, double width) {
    constexpr double short_of_end = 0.999; // so that there is always a next point
    const double along = std::clamp(x / width, 0.0, short_of_end) * static_cast<double>(line.size() - 1);
    const auto n = static_cast<std::size_t>(along);
    return Transform::move(between(line[n], line[n + 1], along - static_cast<double>(n))) *
           Transform::rotate(angle_of(direction_at(line, n, 2))) * Transform::move({-x, 0});
}

} // namespace

Picture bent_along(const Picture& text, const Points& line, double width) {
    return bent(text, [&](Point middle) { return onto_line(line, middle.x, width); });
}

} // namespace pb
