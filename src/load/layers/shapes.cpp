#include "load/layers/layer.h"

namespace pb {

void declare(Options& options, RectLayer& layer) {
    declare_paint(options, layer.paint);
    declare_radius(options, layer.radius);
}

void declare(Options& options, EllipseLayer& layer) { declare_paint(options, layer.paint); }

void declare(Options& options, LineLayer& layer) {
    options.need("from", layer.from, types::point, "[0, 0]",
                 "One end. Without ends, the line runs along the middle of the box.");
    options.need("to", layer.to, types::point, "[10, 0]", "The other end.");
    options.add("points", layer.points, types::points(2), "", "The corners of a bent line.");
    options.add("stroke", layer.pen.colour, types::colour, "#22201c", "Its colour.");
    declare_line_style(options, layer.pen);
}

void declare(Options& options, PolygonLayer& layer) {
    options.add("points", layer.points, types::points(3), "", "The corners.");
    options.add("sides", layer.sides, types::count_from(3, 360, sentence("a circle is type = \"ellipse\"")), "6",
                "Without `points`: a regular polygon in the box.");
    options.add("inner", layer.inner, types::share, "1", "Below 1 makes a star: how far out its inner corners lie.");
    declare_paint(options, layer.paint);
}

void declare(Options& options, PathLayer& layer) {
    options.need("d", layer.path, types::path, R"("M 0 0 L 10 0 L 5 8 Z")",
                 "SVG path data, in mm from the box's corner.");
    options.add("view", layer.view, types::point, "",
                "The width and height in which `d` was drawn; that is then fitted into the box.");
    if (layer.view) {
        layer.view->x.least = layer.view->y.least = std::numeric_limits<double>::min();
    }
    declare_paint(options, layer.paint);
}

} // namespace pb
