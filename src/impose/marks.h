// The marks that guide the knife, and the room that is left for a footer.
#pragma once

#include "base/geometry.h"

#include <optional>
#include <vector>

namespace pb {

struct Mark {
    Point from;
    Point to;
};

/// Lines that continue each cut outwards, inside `allowed`, and touch no face.
std::vector<Mark> crop_marks(const std::vector<Rect>& faces, double bleed, const Rect& allowed);

/// Short lines along the cuts at every corner that pieces share. They outlast the first cut, which takes the margin
/// away.
std::vector<Mark> corner_ticks(const std::vector<Rect>& faces);

/// A small cross on every corner.
std::vector<Mark> corner_crosses(const std::vector<Rect>& faces);

/// Every cut, from one side of `allowed` to the other.
std::vector<Mark> full_lines(const std::vector<Rect>& faces, const Rect& allowed);

enum class Edge { bottom, left, right, top };

/// A strip along one edge of the page, for a line of small print.
struct Band {
    double length = 0;
    Transform placing; ///< from the strip's own coordinates, with its left end's middle at the origin
    Rect rest;         ///< what remains of the area
};

inline constexpr double band_height = 3.6;

/// The first of `edges` along which `area` has room beside `content`, leaving `clearance` for crop marks.
std::optional<Band> find_band(const Rect& area, const Rect& content, const std::vector<Edge>& edges, double clearance);

} // namespace pb
