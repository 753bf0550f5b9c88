#include "layout/layers/paint.h"

namespace pb {

namespace {

Point point_in_box(const Offset& offset, const Placed& placed) {
    return placed.box.origin() + offset(placed.scope(), placed.box.size());
}

Points points_in_box(const std::vector<Offset>& offsets, const Placed& placed) {
    Points corners;
    for (const Offset& offset : offsets) {
        corners.push_back(point_in_box(offset, placed));
    }
    return corners;
}

Path line_path(const LineLayer& line, const Placed& placed) {
    const Rect& box = placed.box;
    if (!line.points.empty()) {
        return polyline(points_in_box(line.points, placed));
    }
    if (!line.from.value && !line.to.value) {
        return box.width >= box.height ? segment(box.at(0, 0.5), box.at(1, 0.5))
                                       : segment(box.at(0.5, 0), box.at(0.5, 1));
    }
    const Offset* from = line.from.get(placed.problems());
    const Offset* to = line.to.get(placed.problems());
    return from != nullptr && to != nullptr ? segment(point_in_box(*from, placed), point_in_box(*to, placed)) : Path{};
}

} // namespace

void draw(const RectLayer& kind, const Placed& placed, Picture& picture) {
    paint_shape(box_path(kind.radius, kind.paint, placed), kind.paint, placed, picture);
}

Size room_needed(const RectLayer&, const Placed& placed, bool) { return placed.square(); }

void draw(const EllipseLayer& kind, const Placed& placed, Picture& picture) {
    constexpr double slack = 0.01;
    const bool whole_face = placed.box.grown(slack).contains(placed.frame.face) && !kind.paint.pen.colour.given;
    paint_shape(ellipse(whole_face ? placed.bleeding_box() : placed.box), kind.paint, placed, picture);
}

Size room_needed(const EllipseLayer&, const Placed& placed, bool) { return placed.square(); }

void draw(const LineLayer& kind, const Placed& placed, Picture& picture) {
    picture.add(Shape{line_path(kind, placed), std::nullopt, stroke_of(kind.pen, placed)}, Role::line);
}

Size room_needed(const LineLayer& kind, const Placed& placed, bool in_row) {
    const double width = kind.pen.width(placed.scope());
    return in_row ? Size{width, placed.box.height} : Size{placed.box.width, width};
}

void draw(const PolygonLayer& kind, const Placed& placed, Picture& picture) {
    const Scope& scope = placed.scope();
    const Points corners = kind.points.empty() ? regular_corners(placed.box, kind.sides(scope), kind.inner(scope))
                                               : points_in_box(kind.points, placed);
    paint_shape(polygon(corners), kind.paint, placed, picture);
}

Size room_needed(const PolygonLayer&, const Placed& placed, bool) { return placed.square(); }

void draw(const PathLayer& kind, const Placed& placed, Picture& picture) {
    const Formula<Path>* path = kind.path.get(placed.problems());
    if (path == nullptr) {
        return;
    }
    Transform placing = Transform::move(placed.box.origin());
    if (kind.view) {
        const Point view = (*kind.view)(placed.scope());
        placing = Transform::mapping({0, 0, view.x, view.y}, placed.box.fitting({view.x, view.y}));
    }
    paint_shape((*path)(placed.scope()).transformed(placing), kind.paint, placed, picture);
}

Size room_needed(const PathLayer&, const Placed& placed, bool) { return placed.square(); }

} // namespace pb
