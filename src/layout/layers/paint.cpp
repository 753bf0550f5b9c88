#include "layout/layers/paint.h"

namespace pb {

namespace {

Gradient gradient_of(const GradientFill& fill, const Placed& placed) {
    const Scope& scope = placed.scope();
    const Rect& box = placed.box;
    Gradient gradient;
    for (const ColourFormula& colour : fill.colours) {
        gradient.colours.push_back(colour(scope).value_or(white.faded(0)));
    }
    const Point along = heading(fill.angle(scope));
    const double reach = (std::abs(along.x) * box.width + std::abs(along.y) * box.height) / 2;
    gradient.radial = fill.radial(scope);
    gradient.from = gradient.radial ? box.centre() : box.centre() - along * reach;
    gradient.to = box.centre() + (gradient.radial ? Point{std::max(box.width, box.height) / 2, 0} : along * reach);
    return gradient;
}

void paint_path(Path path, const Paint& paint, std::optional<Colour> unpainted, const Placed& placed,
                Picture& picture) {
    Shape shape{std::move(path), paint.fill.colour(placed.scope()), stroke_of(paint.pen, placed)};
    if (paint.fill.gradient) {
        shape.gradient = std::make_shared<Gradient>(gradient_of(*paint.fill.gradient, placed));
        shape.fill = mix(shape.gradient->colours.front(), shape.gradient->colours.back(), 0.5);
    } else if (!paint.fill.given() && !paint.pen.colour.given) {
        shape.fill = unpainted;
    }
    const Role role = shape.fill ? placed.role() : Role::line;
    picture.add(std::move(shape), role);
}

} // namespace

std::optional<Stroke> stroke_of(const Pen& pen, const Placed& placed) {
    const Scope& scope = placed.scope();
    const auto colour = pen.colour(scope);
    const double width = pen.width(scope, placed.box.size().shorter());
    if (!colour || width <= 0) {
        return std::nullopt;
    }
    return Stroke{*colour, width, pen.cap(scope), pen.dashes(scope)};
}

void paint_shape(Path path, const Paint& paint, const Placed& placed, Picture& picture) {
    paint_path(std::move(path), paint, soft_black, placed, picture);
}

Path box_path(const Measure& radius, const Paint& paint, const Placed& placed) {
    const double rounding = radius(placed.scope(), placed.box.size().shorter());
    return rounding > 0 || paint.pen.colour.given ? rectangle(placed.box, rounding) : rectangle(placed.bleeding_box());
}

void paint_container(const Container& container, const Placed& placed, Picture& picture) {
    paint_path(box_path(container.radius, container.paint, placed), container.paint, std::nullopt, placed, picture);
}

std::optional<Path> clip_path(const Clip& clip, double radius, const Placed& placed) {
    switch (clip.shape) {
    case Clip::Shape::rectangle: return rectangle(radius > 0 ? placed.box : placed.bleeding_box(), radius);
    case Clip::Shape::ellipse: return ellipse(placed.box);
    case Clip::Shape::hexagon: return hexagon(placed.box);
    case Clip::Shape::path: return clip.path.transformed(Transform::move(placed.box.origin()));
    case Clip::Shape::none: break;
    }
    return std::nullopt;
}

std::optional<Path> clip_path(const Container& container, const Placed& placed) {
    return clip_path(container.clip(placed.scope()), container.radius(placed.scope(), placed.box.size().shorter()),
                     placed);
}

} // namespace pb
