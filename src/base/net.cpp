#include "base/net.h"

#include <algorithm>
#include <array>

namespace pb {
namespace {

Vertex operator-(Vertex a, Vertex b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
double dot(Vertex a, Vertex b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
double length(Vertex a) { return std::sqrt(dot(a, a)); }
bool same(Vertex a, Vertex b) { return length(a - b) < 1e-6; }

std::pair<Vertex, Vertex> solid_ends(const Net& net, NetEdge edge) {
    const std::vector<Vertex>& corners = net.faces[edge.face].solid;
    return {corners[edge.side], corners[(edge.side + 1) % corners.size()]};
}

std::vector<NetEdge> all_edges(const Net& net) {
    std::vector<NetEdge> edges;
    for (std::size_t face = 0; face < net.faces.size(); ++face) {
        for (std::size_t side = 0; side < net.faces[face].solid.size(); ++side) {
            edges.push_back({face, side});
        }
    }
    return edges;
}

/// Lays a face on paper with the given side from `from` towards `to`, and its corners to the right of that.
void lay(NetFace& face, std::size_t side, Point from, Point to) {
    const Vertex start = face.solid[side];
    const Vertex edge = face.solid[(side + 1) % face.solid.size()] - start;
    const Point along = unit(to - from);
    for (const Vertex corner : face.solid) {
        const double ahead = dot(corner - start, edge) / length(edge);
        const double aside = std::sqrt(std::max(0.0, dot(corner - start, corner - start) - ahead * ahead));
        face.flat.push_back(from + along * ahead + right_of(along) * (aside < 1e-4 ? 0 : aside));
    }
}

/// Each face's first side is its top.
void frame_picture(NetFace& face) {
    face.turn = std::round(angle_of(face.flat[1] - face.flat[0]));
    if (face.flat.size() == 3) { // a triangle stands on that side, and its picture is the square round its incircle
        const double across = distance(face.flat[0], face.flat[1]) / root3;
        face.turn += 180;
        face.picture = Rect::around((face.flat[0] + face.flat[1] + face.flat[2]) * (1.0 / 3), {across, across});
    } else {
        face.picture = Rect::around(bounds_of(face.flat).centre(),
                                    polygon(face.flat).transformed(Transform::rotate(-face.turn)).bounds().size());
    }
}

/// `hinged` lists pairs of faces that stay joined, each from a face already laid to a new one.
Net unfold(std::vector<NetFace> faces, const std::vector<std::pair<std::size_t, std::size_t>>& hinged) {
    Net net{std::move(faces), {}, {}, {}};
    const std::vector<NetEdge> edges = all_edges(net);
    for (const NetEdge a : edges) {
        for (const NetEdge b : edges) {
            if (same(solid_ends(net, a).first, solid_ends(net, b).second) &&
                same(solid_ends(net, a).second, solid_ends(net, b).first) && a.face < b.face) {
                net.seams.emplace_back(a, b);
            }
        }
    }
    lay(net.faces[hinged.front().first], 0, {}, {1, 0});
    for (const auto& pair : hinged) {
        const auto seam = std::ranges::find_if(net.seams, [&](const auto& ends) {
            return std::minmax(pair.first, pair.second) == std::minmax(ends.first.face, ends.second.face);
        });
        const auto hinge = seam->first.face == pair.first ? *seam : std::pair(seam->second, seam->first);
        lay(net.faces[hinge.second.face], hinge.second.side, net.ends(hinge.first).second, net.ends(hinge.first).first);
        net.hinges.push_back(hinge);
        net.seams.erase(seam);
    }
    std::ranges::for_each(net.faces, frame_picture);
    return net;
}

/// `shoulder` is how far its ends slope in.
void add_tab(Net& net, NetEdge edge, TabKind kind, double depth, double shoulder) {
    const auto [from, to] = net.ends(edge);
    const Point along = unit(to - from);
    const Point out = right_of(along) * -1;
    Points outline{from, from + along * shoulder + out * depth, to - along * shoulder + out * depth, to};
    if (kind == TabKind::tuck) {
        const double radius = std::min(depth * 0.7, distance(from, to) / 3);
        const double turn = angle_of(along);
        outline = Path()
                      .move_to(from)
                      .arc(from + along * (radius + shoulder) + out * (depth - radius), radius, turn + 180, turn + 270)
                      .arc(to - along * (radius + shoulder) + out * (depth - radius), radius, turn + 270, turn + 360)
                      .line_to(to)
                      .flattened()
                      .front();
    }
    net.tabs.push_back({edge, kind, std::move(outline)});
}

NetFace face(std::string name, std::vector<Vertex> corners) { return {std::move(name), std::move(corners), {}, 0, {}}; }

/// Front, right, back, left, top and bottom; y runs from the front to the back.
std::vector<NetFace> cuboid(double w, double h, double d) {
    return {face("front", {{0, 0, h}, {w, 0, h}, {w, 0, 0}, {0, 0, 0}}),
            face("right", {{w, 0, h}, {w, d, h}, {w, d, 0}, {w, 0, 0}}),
            face("back", {{w, d, h}, {0, d, h}, {0, d, 0}, {w, d, 0}}),
            face("left", {{0, d, h}, {0, 0, h}, {0, 0, 0}, {0, d, 0}}),
            face("top", {{0, d, h}, {w, d, h}, {w, 0, h}, {0, 0, h}}),
            face("bottom", {{0, 0, 0}, {w, 0, 0}, {w, d, 0}, {0, d, 0}})};
}

void number_faces(Net& net, const std::vector<int>& numbers) {
    for (std::size_t n = 0; n < numbers.size(); ++n) {
        net.faces[n].name = std::to_string(numbers[n]);
    }
}

} // namespace

std::pair<Point, Point> Net::ends(NetEdge edge) const {
    const Points& corners = faces[edge.face].flat;
    return {corners[edge.side], corners[(edge.side + 1) % corners.size()]};
}

Path Net::cuts() const {
    Path path;
    for (const NetEdge edge : all_edges(*this)) {
        if (const auto tab = std::ranges::find(tabs, edge, &Tab::on); tab != tabs.end()) {
            path.add(polyline(tab->outline));
        } else if (std::ranges::none_of(
                       hinges, [&](const auto& hinge) { return hinge.first == edge || hinge.second == edge; })) {
            path.add(segment(ends(edge).first, ends(edge).second));
        }
    }
    return path;
}

Path Net::folds() const {
    Path path;
    for (const auto& hinge : hinges) {
        path.add(segment(ends(hinge.first).first, ends(hinge.first).second));
    }
    for (const Tab& tab : tabs) {
        path.add(segment(tab.outline.front(), tab.outline.back()));
    }
    return path;
}

Net d6_net(double edge) {
    Net net = unfold(cuboid(edge, edge, edge), {{0, 1}, {1, 2}, {0, 3}, {0, 4}, {0, 5}});
    number_faces(net, {1, 2, 6, 5, 3, 4});
    for (const auto& seam : net.seams) {
        add_tab(net, seam.first, TabKind::glue, edge * 0.28, edge * 0.28);
    }
    return net;
}

// Two caps of five triangles, on a belt of ten that unrolls into a strip.
Net d20_net(double edge) {
    const double radius = edge * 2 / std::sqrt(10 - 2 * std::sqrt(5.0));
    const auto ring = [&](int n) { // even corners lie on the upper ring, and odd ones on the lower
        const Point at = heading(36.0 * n) * radius;
        return Vertex{at.x, at.y, n % 2 == 0 ? radius / 2 : -radius / 2};
    };
    std::vector<NetFace> faces;
    std::vector<std::pair<std::size_t, std::size_t>> hinged;
    for (int n = 0; n < 10; ++n) {
        faces.push_back(face("", n % 2 == 0 ? std::vector{ring(n), ring(n + 2), ring(n + 1)}
                                            : std::vector{ring(n + 2), ring(n), ring(n + 1)}));
        hinged.emplace_back(n, n + 1);
    }
    hinged.pop_back();
    for (int n = 0; n < 10; ++n) {
        const std::vector<Vertex> belt = faces[static_cast<std::size_t>(n)].solid;
        faces.push_back(
            face("", {belt[1], belt[0], Vertex{0, 0, (n % 2 == 0 ? 1 : -1) * radius * std::sqrt(5.0) / 2}}));
        hinged.emplace_back(n, n + 10);
    }
    Net net = unfold(std::move(faces), hinged);
    number_faces(net, {1, 19, 3, 17, 7, 20, 2, 18, 4, 14, 13, 9, 16, 10, 15, 8, 12, 5, 11, 6});
    for (const auto& [a, b] : net.seams) { // one tab to each cap, so that each notch between caps holds one at most
        add_tab(net, a.side == 1 || a.face < 10 ? a : b, TabKind::glue, edge * 0.2, edge * 0.36);
    }
    return net;
}

Net tuck_box_net(double width, double height, double depth) {
    Net net = unfold(cuboid(width, height, depth), {{0, 1}, {1, 2}, {0, 3}, {2, 4}, {0, 5}});
    const double flap = std::min({14.0, width * 0.4, height * 0.4});
    const double glued = std::min(10.0, depth * 0.8);
    add_tab(net, {3, 0}, TabKind::dust, flap, std::min(3.0, depth / 4));
    add_tab(net, {1, 0}, TabKind::dust, flap, std::min(3.0, depth / 4));
    add_tab(net, {4, 2}, TabKind::tuck, flap, 0.6);
    add_tab(net, {3, 2}, TabKind::glue, flap, std::min(3.0, depth / 4));
    add_tab(net, {1, 2}, TabKind::glue, flap, std::min(3.0, depth / 4));
    add_tab(net, {5, 2}, TabKind::glue, std::min(flap, 10.0), 3);
    add_tab(net, {2, 1}, TabKind::glue, glued, std::min(4.0, height / 4));
    return net;
}

//   side view    |\      |   the baffle hangs from the front wall's top
//                | \     |
//        door ->    ___--|   the ramp is hinged to the floor's front edge, and glued to the back wall
Net tower_net(double width) {
    const double w = width;
    const double d = width * 1.1;
    const double h = width * 2.6;
    const double door = width * 0.85;
    const double baffle = width * 0.34;
    const double ramp = width * 0.62;
    Net net = unfold({face("front", {{0, 0, h}, {w, 0, h}, {w, 0, door}, {0, 0, door}}),
                      face("right", {{w, 0, h}, {w, d, h}, {w, d, 0}, {w, 0, 0}, {w, 0, door}}),
                      face("back", {{w, d, h}, {0, d, h}, {0, d, 0}, {w, d, 0}}),
                      face("left", {{0, d, h}, {0, 0, h}, {0, 0, door}, {0, 0, 0}, {0, d, 0}}),
                      face("baffle", {{0, baffle, h - baffle}, {w, baffle, h - baffle}, {w, 0, h}, {0, 0, h}}),
                      face("bottom", {{w, d, 0}, {0, d, 0}, {0, 0, 0}, {w, 0, 0}}),
                      face("ramp", {{w, 0, 0}, {0, 0, 0}, {0, d, ramp}, {w, d, ramp}})},
                     {{0, 1}, {1, 2}, {0, 3}, {0, 4}, {2, 5}, {5, 6}});
    const double depth = width * 0.17;
    for (const NetEdge edge : std::array<NetEdge, 6>{{{3, 4}, {5, 1}, {5, 3}, {4, 1}, {4, 3}, {6, 2}}}) {
        add_tab(net, edge, TabKind::glue, depth, depth * 1.2);
    }
    return net;
}

} // namespace pb
