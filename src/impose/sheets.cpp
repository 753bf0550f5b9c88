#include "impose/sheets.h"

#include <numeric>

namespace pb {
namespace {

constexpr double slack = 1e-6;
constexpr double scissor_gap = 1.5; // between pieces that share no straight cut
constexpr double fold_gutter = 3;
constexpr double strip_gap = 16;

/// Rows of slots in an area. With `stagger`, every other row sits in the hollows of the one above.
struct Lattice {
    Size page;
    Rect area;
    Size cell;
    Point pitch;
    int turns = 0;
    bool stagger = false;
    bool mirror_across = true;
    Size room = area.size(); ///< as much of the area as may be filled

    /// To just so many columns and rows, where a number is given.
    void limit(int across, int down) {
        room.width = across > 0 ? cell.width + (across - 1) * pitch.x : room.width;
        room.height = down > 0 ? cell.height + (down - 1) * pitch.y : room.height;
    }
    [[nodiscard]] Size shortfall() const {
        const auto lack = [](double needed, double there) { return needed > there + slack ? needed - there : 0; };
        return {lack(std::max(room.width, cell.width), area.width),
                lack(std::max(room.height, cell.height), area.height)};
    }
    [[nodiscard]] double indent(std::size_t row) const { return stagger && row % 2 == 1 ? pitch.x / 2 : 0; }
    [[nodiscard]] static std::size_t how_many(double length, double size, double step) {
        return length + slack < size ? 0 : 1 + static_cast<std::size_t>((length + slack - size) / step);
    }
    [[nodiscard]] std::size_t columns(std::size_t row) const {
        return how_many(room.width - indent(row), cell.width, pitch.x);
    }
    [[nodiscard]] std::size_t rows() const { return how_many(room.height, cell.height, pitch.y); }
    [[nodiscard]] std::size_t capacity() const {
        return shortfall() == Size{} ? (rows() + 1) / 2 * columns(0) + rows() / 2 * columns(1) : 0;
    }
};

bool is_counted(const SheetLayout& layout) { return layout.columns > 0 || layout.rows > 0 || layout.origin; }

void add_lattices(std::vector<Lattice>& all, const SheetRequest& request, Size page, const Rect& area,
                  bool mirror_across, int turns) {
    const Size piece = turns == 0 ? request.piece : request.piece.turned();
    const bool straight = request.outline == Outline::rectangle || request.outline == Outline::rounded;
    // A hexagon's bleed reaches further at its points than at its flats.
    const double reach = request.outline == Outline::hexagon ? 2 * request.bleed / piece.shorter() : 0;
    const Size cell = reach > 0 ? Size{piece.width * (1 + reach), piece.height * (1 + reach)}
                                : Rect::of(piece).grown(request.bleed).size();
    const SheetLayout& layout = request.layout;
    const Point usual_gap = straight ? Point{} : Point{scissor_gap, scissor_gap};
    const Point gap = layout.gap ? Point{std::max(0.0, piece.width + layout.gap->x - cell.width),
                                         std::max(0.0, piece.height + layout.gap->y - cell.height)}
                                 : usual_gap;
    all.push_back({page, area, cell, {cell.width + gap.x, cell.height + gap.y}, turns, false, mirror_across});
    if (is_counted(layout)) {
        // Turned pieces stand for a turned page, so their columns run down it.
        const bool as_read = turns == 0 || layout.shape != PageShape::any;
        all.back().limit(as_read ? layout.columns : layout.rows, as_read ? layout.rows : layout.columns);
        return;
    }
    const bool nests =
        request.outline == Outline::round || (request.outline == Outline::hexagon && cell.height > cell.width);
    if (nests) {
        const double apart = std::max(gap.x, gap.y);
        const double rise = request.outline == Outline::round
                                ? (cell.height + apart * cell.height / cell.width) * root3 / 2
                                : cell.height * 0.75 + apart;
        all.push_back({page, area, cell, {cell.width + gap.x, rise}, turns, true, mirror_across});
    }
}

/// Each piece lies in the middle of its place. The grid may run to the paper's edge, as label stock does.
Lattice exact_lattice(const SheetRequest& request, Size paper, Point origin) {
    const SheetLayout& layout = request.layout;
    const Size page = layout.pages_of(paper).front();
    const Size place = layout.label.value_or(request.piece);
    const Point gap = layout.gap.value_or(Point{});
    const Point end{page.width - (layout.columns > 0 ? 0 : paper_margin),
                    page.height - (layout.rows > 0 ? 0 : paper_margin)};
    Lattice lattice{page,
                    {origin.x, origin.y, end.x - origin.x, end.y - origin.y},
                    place,
                    {place.width + gap.x, place.height + gap.y},
                    lies_turned(request.piece, place) ? 1 : 0,
                    false,
                    mirrors_across(page, request.duplex == Duplex::short_edge)};
    lattice.limit(layout.columns, layout.rows);
    return lattice;
}

/// A sheet that holds everything in a block about as wide as it is tall.
Size fitting_paper(const SheetRequest& request, std::size_t count) {
    constexpr double room_for_marks = 12;
    const SheetLayout& layout = request.layout;
    const Point gap = layout.gap.value_or(Point{});
    const Point border = layout.origin.value_or(layout.margin + Point{room_for_marks, room_for_marks}) * 2;
    const Size cell = Rect::of(request.piece)
                          .grown(request.bleed * 1.2 + (request.outline == Outline::rectangle ? 0 : scissor_gap / 2))
                          .grown(gap.x / 2, gap.y / 2)
                          .size();
    const auto all = static_cast<double>(count);
    const double square = std::min(all, std::ceil(std::sqrt(all * cell.height / cell.width)));
    const double columns = layout.columns > 0 ? layout.columns : square;
    const double rows = layout.rows > 0 ? layout.rows : std::ceil(all / columns);
    return {columns * cell.width * (request.duplex == Duplex::fold ? 2 : 1) + border.x, rows * cell.height + border.y};
}

std::size_t count_of(const SheetRequest& request) {
    return std::accumulate(request.groups.begin(), request.groups.end(), std::size_t{0});
}

/// Every way to lay the pieces on the paper, the plainest first.
std::vector<Lattice> candidates(SheetRequest request) {
    SheetLayout& layout = request.layout;
    layout.shape = layout.paper ? layout.shape : PageShape::any;
    const Size paper = layout.paper.value_or(fitting_paper(request, std::max<std::size_t>(count_of(request), 1)));
    if (layout.origin) {
        return {exact_lattice(request, paper, *layout.origin)};
    }
    std::vector<Size> pages = layout.pages_of(paper);
    if (request.duplex == Duplex::long_edge || request.duplex == Duplex::short_edge) {
        pages.resize(1); // printers disagree about how a turned page is turned over
    }
    std::vector<Lattice> all;
    for (const int turns : {0, 1}) {
        for (const Size page : pages) {
            const Rect area = Rect::of(page).grown(
                -layout.margin.x,
                -std::max(layout.margin.y, request.reserved > 0 ? paper_margin + request.reserved : 0));
            if (request.duplex == Duplex::fold) {
                add_lattices(all, request, page, {area.x, area.y, area.width / 2, area.height}, true, turns);
                add_lattices(all, request, page, {area.x, area.y, area.width, area.height / 2}, false, turns);
            } else {
                add_lattices(all, request, page, area, mirrors_across(page, request.duplex == Duplex::short_edge),
                             turns);
            }
        }
    }
    return all;
}

/// Fills rows from the top, starting each group on a new row, `gap` below the last.
std::vector<Sheet> fill(const Lattice& lattice, const std::vector<std::size_t>& groups, double gap) {
    std::vector<Sheet> sheets;
    std::size_t placed = 0;
    std::size_t row = 0;
    double top = 0;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        for (std::size_t left = groups[group]; left > 0; ++row, top += lattice.pitch.y) {
            const bool starts = left == groups[group];
            top += starts && gap > 0 ? gap + std::max(0.0, lattice.cell.height - lattice.pitch.y) : 0;
            if (sheets.empty() || top + lattice.cell.height > lattice.room.height + slack) {
                sheets.push_back({placed, {}, {}});
                top = gap > 0 && gap + lattice.cell.height <= lattice.room.height ? gap : 0;
                row = 0;
            }
            if (gap > 0 && top > 0 && (starts || row == 0)) {
                sheets.back().headings.push_back({group, {0, top - 7.2}});
                row = 0;
            }
            // Strips of even length: 7 and 7, rather than 13 and 1.
            const std::size_t wide = lattice.columns(row);
            const std::size_t strips = gap > 0 && !lattice.stagger && wide > 0 ? (left + wide - 1) / wide : 0;
            const std::size_t length = strips > 0 ? (left + strips - 1) / strips : wide;
            for (std::size_t column = 0; column < length && left > 0; ++column, --left, ++placed) {
                const double x = lattice.indent(row) + static_cast<double>(column) * lattice.pitch.x;
                sheets.back().slots.push_back(
                    {{x + lattice.cell.width / 2, top + lattice.cell.height / 2}, lattice.turns});
            }
        }
    }
    return sheets;
}

/// What centres the fullest sheet in the area. All move alike, so that a stack of them is cut at once.
Point centring(const std::vector<Sheet>& sheets, const Lattice& lattice, bool folded) {
    Point used;
    for (const Sheet& sheet : sheets) {
        for (const Slot& slot : sheet.slots) {
            used = {std::max(used.x, slot.centre.x + lattice.cell.width / 2),
                    std::max(used.y, slot.centre.y + lattice.cell.height / 2)};
        }
    }
    const Point spare = Point{lattice.area.width, lattice.area.height} - used;
    // A page that is far from full starts near the top, which leaves the rest of the paper in one piece.
    Point shift{spare.x / 2, spare.y > lattice.cell.height && spare.y > 60 ? 14 : spare.y / 2};
    if (folded && lattice.mirror_across) {
        shift.x = std::max(0.0, spare.x - fold_gutter);
    } else if (folded) {
        shift.y = std::max(0.0, spare.y - fold_gutter);
    }
    return shift;
}

void move_all(std::vector<Sheet>& sheets, Point by) {
    for (Sheet& sheet : sheets) {
        for (Slot& slot : sheet.slots) {
            slot.centre = slot.centre + by;
        }
        for (Heading& heading : sheet.headings) {
            heading.at = heading.at + by;
        }
    }
}

} // namespace

Transform Slot::placing(Size piece) const {
    return Transform::move(centre) * Transform::rotate(90.0 * turns) * Transform::move(Rect::of(piece).centre() * -1);
}

// A piece is turned over about its own upright axis, so the back's "up" is the mirror image of the front's.
Slot Imposition::behind(const Slot& front) const {
    if (mirror_across) {
        return {{page.width - front.centre.x, front.centre.y}, (4 - front.turns) % 4};
    }
    return {{front.centre.x, page.height - front.centre.y}, (6 - front.turns) % 4};
}

std::optional<Imposition> impose(const SheetRequest& request) {
    const std::size_t count = count_of(request);
    const bool counted = is_counted(request.layout);
    const std::vector<Lattice> all = candidates(request);
    const std::size_t enough = counted ? 1 : std::max<std::size_t>(count, 1);
    const Lattice& best = *std::ranges::max_element(
        all, {}, [&](const Lattice& lattice) { return std::min(lattice.capacity(), enough); });
    if (best.capacity() == 0) {
        return std::nullopt;
    }
    // Groups stand apart, or at least in rows of their own, as long as that takes no more paper.
    std::vector<Sheet> sheets = fill(best, {count}, 0);
    for (const double gap :
         request.groups.size() > 1 && !counted ? std::vector{strip_gap, 0.0} : std::vector<double>{}) {
        if (std::vector<Sheet> grouped = fill(best, request.groups, gap); grouped.size() == sheets.size()) {
            sheets = std::move(grouped);
            break;
        }
    }
    const Point shift = request.layout.origin ? Point{} : centring(sheets, best, request.duplex == Duplex::fold);
    move_all(sheets, best.area.origin() + shift);
    return Imposition{best.page, request.duplex, best.mirror_across, std::move(sheets)};
}

Size shortfall_of(const SheetRequest& request) {
    const auto lack_of = [&](const Lattice& lattice) {
        Size lack = lattice.shortfall();
        (lattice.mirror_across ? lack.width : lack.height) *= request.duplex == Duplex::fold ? 2 : 1;
        return lack;
    };
    return lack_of(std::ranges::min(candidates(request), {}, [&](const Lattice& lattice) {
        return lack_of(lattice).width + lack_of(lattice).height;
    }));
}

} // namespace pb
