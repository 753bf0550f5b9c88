// Lengths are in mm.
#include "layout/board/bands.h"

#include "layout/board/panels.h"
#include "layout/board/sheet.h"

namespace pb {
namespace {

constexpr double sheet_margin = 4.5;
constexpr double between_panels = 3;

/// The bands on two opposite edges, with the grid between them.
struct BandPair {
    std::array<double, 2> depths{}; ///< each with the gap beside it; none for an edge without panels
    double length = 0;              ///< of the sheet, across them
};

/// A band is as deep as its panels say. If they do not, it has its share of what the grid leaves.
BandPair band_pair(const MapSheet& sheet, std::array<SheetEdge, 2> edges, double length, double grid) {
    constexpr double shallowest = 15;
    BandPair pair;
    std::array<bool, 2> stated{};
    for (const SheetPanel& panel : sheet.panels) {
        const std::size_t n = panel.edge == edges[0] ? 0 : 1;
        const std::optional<Length>& depth = panel.is_in_row() ? panel.height : panel.width;
        if (panel.edge == edges.at(n)) {
            stated.at(n) = stated.at(n) || depth;
            pair.depths.at(n) = std::max(
                {pair.depths.at(n), shallowest + between_panels, depth.value_or(Length{}).of(length) + between_panels});
        }
    }
    const double needed = grid + 2 * sheet_margin + pair.depths[0] + pair.depths[1];
    pair.length = std::max(length, needed);
    const std::array grows{pair.depths[0] > 0 && !stated[0], pair.depths[1] > 0 && !stated[1]};
    for (std::size_t n = 0; n < grows.size(); ++n) {
        if (grows.at(n)) {
            pair.depths.at(n) += (pair.length - needed) / (grows[0] && grows[1] ? 2 : 1);
        }
    }
    return pair;
}

/// The narrowest at which it fits the band's height, to a few mm.
double width_in_row(const SheetPanel& panel, const Map& map, const Rect& band) {
    constexpr double near_enough = 3;
    double too_narrow = 0;
    double enough = band.width;
    const double height = std::max(band.height, room_for_panel(panel, map, enough).height);
    while (enough - too_narrow > near_enough) {
        const double tried = (too_narrow + enough) / 2;
        const Size needed = room_for_panel(panel, map, tried);
        (needed.width <= tried + 0.01 && needed.height <= height ? enough : too_narrow) = tried;
    }
    return enough;
}

/// Of each along the band. Those that state none share what is left, or what is lacking, by their needs.
std::vector<double> lengths_in_band(const std::vector<const SheetPanel*>& panels, const Map& map, const Rect& band) {
    const bool in_row = panels.front()->is_in_row();
    const double whole = in_row ? band.width : band.height;
    const double room = std::max(1.0, whole - between_panels * static_cast<double>(panels.size() - 1));
    const auto stated = [&](const SheetPanel& panel) { return in_row ? panel.width : panel.height; };
    std::vector<double> lengths;
    double fixed = 0;
    double elastic = 0;
    for (const SheetPanel* panel : panels) {
        if (const auto length = stated(*panel)) {
            fixed += lengths.emplace_back(length->of(room));
        } else {
            elastic += lengths.emplace_back(in_row ? width_in_row(*panel, map, band)
                                                   : room_for_panel(*panel, map, band.width).height);
        }
    }
    if (fixed > room + 0.01) {
        map.workshop.problems().warning(
            "text-overflow", panels.back()->place,
            say("the panels of this edge take {0} mm, and it has {1} mm", short_number(fixed), short_number(room)),
            say("enlarge it or the sheet, or move a panel to another edge"));
    }
    for (std::size_t n = 0; n < panels.size(); ++n) {
        if (fixed > room) {
            lengths[n] *= room / (fixed + elastic);
        } else if (!stated(*panels[n])) {
            lengths[n] *= (room - fixed) / elastic;
        }
    }
    return lengths;
}

} // namespace

SheetPlan plan_sheet(const MapSheet& sheet, const Board& board, const Workshop& workshop) {
    constexpr double most_beyond = 0.7; // cells, by which a map's ground runs on to fill its room
    const Rect cells = window_of(board, workshop);
    const BandPair across = band_pair(sheet, {SheetEdge::left, SheetEdge::right}, sheet.size.width, cells.width);
    const BandPair down = band_pair(sheet, {SheetEdge::top, SheetEdge::bottom}, sheet.size.height, cells.height);
    const Size size{across.length, down.length};
    if (size != sheet.size) {
        workshop.problems().error("too-large", sheet.place,
                                  say("the grid and its panels need a sheet of {0}",
                                      describe(Size{std::ceil(size.width), std::ceil(size.height)})),
                                  say("enlarge the sheet, or make the cells smaller or fewer"));
    }
    const Rect inside = Rect::of(size).grown(-sheet_margin);
    const Rect middle = Rect::spanning(inside.origin() + Point{across.depths[0], down.depths[0]},
                                       inside.at(1, 1) - Point{across.depths[1], down.depths[1]});
    const double beyond = board.frame == BoardFrame::map && !board.crop ? most_beyond * board.grid.size : 0;
    const Rect window = cells.grown(std::min(beyond, (middle.width - cells.width) / 2),
                                    std::min(beyond, (middle.height - cells.height) / 2));
    const Rect clear = middle.grown(between_panels);
    return {size,
            window,
            Rect::around(middle.centre(), window.size()).origin(),
            {{SheetEdge::top, Rect::spanning({middle.x, inside.y}, {middle.right(), clear.y})},
             {SheetEdge::right, Rect::spanning({clear.right(), inside.y}, inside.at(1, 1))},
             {SheetEdge::bottom, Rect::spanning({middle.x, clear.bottom()}, {middle.right(), inside.bottom()})},
             {SheetEdge::left, Rect::spanning(inside.origin(), {clear.x, inside.bottom()})}}};
}

Picture draw_bands(const MapSheet& sheet, const SheetPlan& plan, const Map& map, const Component& component) {
    Picture picture;
    picture.fill(rectangle(Rect::of(plan.size)), map.board.ink == Ink::full ? map.theme.paper : white,
                 Role::background);
    for (const auto& [edge, band] : plan.bands) {
        std::vector<const SheetPanel*> panels;
        for (const SheetPanel& panel : sheet.panels) {
            if (panel.edge == edge) {
                panels.push_back(&panel);
            }
        }
        const std::vector<double> lengths = panels.empty() ? std::vector<double>{} : lengths_in_band(panels, map, band);
        Rect box = band;
        for (std::size_t n = 0; n < panels.size(); ++n) {
            const bool in_row = panels[n]->is_in_row();
            (in_row ? box.width : box.height) = lengths[n];
            draw_panel(*panels[n], map, component, box, picture);
            (in_row ? box.x : box.y) += lengths[n] + between_panels;
        }
    }
    return picture;
}

} // namespace pb
