// Solids unfolded flat, with a tab for every seam.
#pragma once

#include "base/path.h"

#include <string>

namespace pb {

struct Vertex {
    double x = 0;
    double y = 0;
    double z = 0; ///< up
};

enum class TabKind { glue, dust, tuck };

struct NetFace {
    std::string name;
    std::vector<Vertex> solid; ///< its corners in space, clockwise as seen from outside
    Points flat;               ///< the same corners on paper
    double turn = 0;           ///< how its picture is turned on paper, so as to stand upright on the solid
    Rect picture;              ///< where that picture goes, before it is turned about its centre
};

struct NetEdge {
    std::size_t face = 0;
    std::size_t side = 0; ///< from that corner to the next
    bool operator==(const NetEdge&) const = default;
};

struct Tab {
    NetEdge on;
    TabKind kind = TabKind::glue;
    Points outline; ///< starts and ends on its edge
};

struct Net {
    std::vector<NetFace> faces;
    std::vector<std::pair<NetEdge, NetEdge>> hinges; ///< edges that stay joined on paper
    std::vector<std::pair<NetEdge, NetEdge>> seams;  ///< edges that meet only once it is folded
    std::vector<Tab> tabs;

    [[nodiscard]] std::pair<Point, Point> ends(NetEdge edge) const;
    [[nodiscard]] Path cuts() const;
    [[nodiscard]] Path folds() const;
};

/// Faces are in the order of their numbers, and opposite ones add up to 7, or to 21.
Net d6_net(double edge);
Net d20_net(double edge);
/// The measures are the inside's.
Net tuck_box_net(double width, double height, double depth);
/// A tube with a baffle under its mouth, and a ramp that rolls the dice out of its door.
Net tower_net(double width);

} // namespace pb
