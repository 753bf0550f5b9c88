#pragma once

// Filling, outlining and clipping, for the kinds of layer that have a shape.
#include "layout/layers/layer.h"

namespace pb {

/// Nothing if it has no colour or no width.
std::optional<Stroke> stroke_of(const Pen& pen, const Placed& placed);

/// With neither a fill nor a stroke given, the shape is filled in near-black.
void paint_shape(Path path, const Paint& paint, const Placed& placed, Picture& picture);

/// The box with its corners rounded. A plain one runs on into the bleed.
Path box_path(const Measure& radius, const Paint& paint, const Placed& placed);

/// A group's or a stack's own fill and stroke.
void paint_container(const Container& container, const Placed& placed, Picture& picture);

/// `radius` rounds a rectangle's corners.
std::optional<Path> clip_path(const Clip& clip, double radius, const Placed& placed);
std::optional<Path> clip_path(const Container& container, const Placed& placed);

} // namespace pb
