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

    [[nodiscard]] double indent(std::size_t row) const { return stagger && row % 2 == 1 ? pitch.x / 2 : 0; }
    [[nodiscard]] static std::size_t how_many(double room, double size, double step) {
        return room + slack < size ? 0 : 1 + static_cast<std::size_t>((room + slack - size) / step);
    }
    [[nodiscard]] std::size_t columns(std::size_t row) const {
        return how_many(area.width - indent(row), cell.width, pitch.x);
    }
    [[nodiscard]] std::size_t rows() const { return how_many(area.height, cell.height, pitch.y); }
    [[nodiscard]] std::size_t capacity() const { return (rows() + 1) / 2 * columns(0) + rows() / 2 * columns(1); }
};

void add_lattices(std::vector<Lattice>& all, const SheetRequest& request, Size page, const Rect& area,
                  bool mirror_across, int turns) {
    const Size piece = turns == 0 ? request.piece : request.piece.turned();
    const bool straight = request.outline == Outline::rectangle || request.outline == Outline::rounded;
    // A hexagon's bleed reaches further at its points than at its flats.
    const double reach = request.outline == Outline::hexagon ? 2 * request.bleed / piece.shorter() : 0;
    const Size cell = reach > 0 ? Size{piece.width * (1 + reach), piece.height * (1 + reach)}
                                : Rect::of(piece).grown(request.bleed).size();
    const double gap = straight ? 0 : scissor_gap;
    all.push_back({page, area, cell, {cell.width + gap, cell.height + gap}, turns, false, mirror_across});
    const bool nests =
        request.outline == Outline::round || (request.outline == Outline::hexagon && cell.height > cell.width);
    if (nests) {
        const double rise = request.outline == Outline::round
                                ? (cell.height + gap * cell.height / cell.width) * root3 / 2
                                : cell.height * 0.75 + gap;
        all.push_back({page, area, cell, {cell.width + gap, rise}, turns, true, mirror_across});
    }
}

/// Every way to lay the pieces on the paper, the plainest first.
std::vector<Lattice> candidates(const SheetRequest& request, Size paper) {
    std::vector<Lattice> all;
    const bool two_sided = request.duplex == Duplex::long_edge || request.duplex == Duplex::short_edge;
    for (const int turns : {0, 1}) {
        // Printers disagree about how a landscape page is turned over, so two-sided pages stay as the paper is.
        for (const Size page : two_sided ? std::vector{paper} : std::vector{paper, paper.turned()}) {
            const Rect area = Rect::of(page).grown(-paper_margin, -paper_margin - request.reserved);
            if (request.duplex == Duplex::fold) {
                add_lattices(all, request, page, {area.x, area.y, area.width / 2, area.height}, true, turns);
                add_lattices(all, request, page, {area.x, area.y, area.width, area.height / 2}, false, turns);
            } else {
                add_lattices(all, request, page, area,
                             (request.duplex != Duplex::short_edge) == (page.height >= page.width), turns);
            }
        }
    }
    return all;
}

/// A sheet that holds everything in a block about as wide as it is tall.
Size fitting_paper(const SheetRequest& request, std::size_t count) {
    constexpr double border = 2 * (paper_margin + 12);
    const Size cell = Rect::of(request.piece)
                          .grown(request.bleed * 1.2 + (request.outline == Outline::rectangle ? 0 : scissor_gap / 2))
                          .size();
    const double columns = std::min<double>(
        static_cast<double>(count), std::ceil(std::sqrt(static_cast<double>(count) * cell.height / cell.width)));
    const double rows = std::ceil(static_cast<double>(count) / columns);
    return {columns * cell.width * (request.duplex == Duplex::fold ? 2 : 1) + border, rows * cell.height + border};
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
            if (sheets.empty() || top + lattice.cell.height > lattice.area.height + slack) {
                sheets.push_back({placed, {}, {}});
                top = gap > 0 && gap + lattice.cell.height <= lattice.area.height ? gap : 0;
                row = 0;
            }
            if (gap > 0 && top > 0 && (starts || row == 0)) {
                sheets.back().headings.push_back({group, {0, top - 7.2}});
                row = 0;
            }
            // Strips of even length: 7 and 7, rather than 13 and 1.
            const std::size_t wide = lattice.columns(row);
            const std::size_t strips = gap > 0 && !lattice.stagger ? (left + wide - 1) / wide : 0;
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

/// Centres what the fullest sheet holds, and moves all sheets alike, so that a stack of them is cut at once.
void position(std::vector<Sheet>& sheets, const Lattice& lattice, bool folded) {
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
    for (Sheet& sheet : sheets) {
        for (Slot& slot : sheet.slots) {
            slot.centre = slot.centre + shift + lattice.area.origin();
        }
        for (Heading& heading : sheet.headings) {
            heading.at = heading.at + shift + lattice.area.origin();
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
    const std::size_t count = std::accumulate(request.groups.begin(), request.groups.end(), std::size_t{0});
    const std::vector<Lattice> all =
        candidates(request, request.paper ? *request.paper : fitting_paper(request, std::max<std::size_t>(count, 1)));
    const Lattice& best = *std::ranges::max_element(
        all, {}, [&](const Lattice& lattice) { return std::min(lattice.capacity(), std::max<std::size_t>(count, 1)); });
    if (best.capacity() == 0) {
        return std::nullopt;
    }
    // Groups stand apart, or at least in rows of their own, as long as that takes no more paper.
    std::vector<Sheet> sheets = fill(best, {count}, 0);
    for (const double gap : request.groups.size() > 1 ? std::vector{strip_gap, 0.0} : std::vector<double>{}) {
        if (std::vector<Sheet> grouped = fill(best, request.groups, gap); grouped.size() == sheets.size()) {
            sheets = std::move(grouped);
            break;
        }
    }
    position(sheets, best, request.duplex == Duplex::fold);
    return Imposition{best.page, request.duplex, best.mirror_across, std::move(sheets)};
}

} // namespace pb
