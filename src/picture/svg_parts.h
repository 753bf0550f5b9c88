// Rewriting an SVG's text, so that it shows only a part of what it holds.
#pragma once

#include "base/geometry.h"
#include "base/strings.h"

namespace pb {

Strings ids_in_svg(const std::string& svg);
/// It draws that element alone, where it lay, and states no size. Nothing if there is no such id.
std::optional<std::string> svg_with_only(const std::string& svg, const std::string& id);
/// In place of any size that it states.
std::string svg_with_view(const std::string& svg, const Rect& view);

} // namespace pb
