// Lengths, points and boxes that may depend on the row, and on the room that they are measured in.
#pragma once

#include "base/limits.h"
#include "base/path.h"
#include "base/quantity.h"
#include "model/formula.h"

namespace pb {

struct Measure {
    Formula<Length> length;
    double least = -limits::length_mm;

    [[nodiscard]] bool given() const { return length.given; }
    /// In millimetres. A percentage is a share of `whole`, here and below.
    double operator()(const Scope& scope, double whole = 0) const;
};

/// From a top left corner.
struct Offset {
    Measure x;
    Measure y;

    Point operator()(const Scope& scope, Size whole = {}) const {
        return {x(scope, whole.width), y(scope, whole.height)};
    }
};

struct Box {
    Offset corner;
    Offset size;
    Place place;

    Rect operator()(const Scope& scope, const Rect& whole) const;
};

/// None, all round, down and across, or top, right, bottom and left.
struct Insets {
    std::vector<Measure> sides;

    /// What is left of the box.
    Rect operator()(const Scope& scope, const Rect& box) const;
};

/// The lengths of dash and gap in turn. None for a solid line.
struct Dashes {
    std::vector<Measure> lengths;
    Place place;

    std::vector<double> operator()(const Scope& scope) const;
};

} // namespace pb
