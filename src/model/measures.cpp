#include "model/measures.h"

namespace pb {

double Measure::operator()(const Scope& scope, double whole) const {
    const double mm = length(scope).of(whole);
    if (mm >= least && mm <= limits::length_mm) {
        return mm;
    }
    if (!length.given) {
        return mm; // a default share of no room
    }
    scope.problems->error(
        "bad-value", length.place, say("this length comes to {0} mm here", short_number(mm)),
        say("a percentage is a share of the room that it stands in, which is {0} mm", short_number(whole)));
    return 1;
}

Rect Box::operator()(const Scope& scope, const Rect& whole) const {
    const Point from = corner(scope, whole.size());
    const Point extent = size(scope, whole.size());
    if (extent.x < 0 || extent.y < 0) {
        scope.problems->error("bad-value", place, say("this box has a negative width or height"),
                              say("a box is [x, y, width, height]"));
        return whole;
    }
    return {whole.x + from.x, whole.y + from.y, extent.x, extent.y};
}

Rect Insets::operator()(const Scope& scope, const Rect& box) const {
    if (sides.empty()) {
        return box;
    }
    const auto side = [&](std::size_t n) { return sides[n % sides.size()](scope, box.size().shorter()); };
    const double top = side(0);
    const double right = side(1);
    const double bottom = side(2);
    const double left = side(3);
    return {box.x + left, box.y + top, std::max(0.0, box.width - right - left),
            std::max(0.0, box.height - top - bottom)};
}

std::vector<double> Dashes::operator()(const Scope& scope) const {
    constexpr double shortest_pattern = 0.05;
    std::vector<double> all;
    all.reserve(lengths.size());
    for (const Measure& length : lengths) {
        all.push_back(length(scope));
    }
    if (!all.empty() && (std::ranges::min(all) < 0 || std::ranges::max(all) < shortest_pattern)) {
        scope.problems->error(
            "bad-value", place, say("a line cannot be dashed with these lengths"),
            say("write a dash and a gap, such as [2, 1]; neither may be negative, and one must be 0.05 mm or more"));
        return {};
    }
    return all;
}

} // namespace pb
