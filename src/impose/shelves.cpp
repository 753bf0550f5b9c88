#include "impose/shelves.h"

namespace pb {
namespace {

constexpr double shelf_gap = 4;

std::optional<Shelving> fill(const std::vector<Size>& sizes, Size page, double reserved, bool turn_first) {
    const Rect area = Rect::of(page).grown(-paper_margin - 0.4, -paper_margin - 0.4 - reserved);
    const auto fits = [&](Size size) { return size.width <= area.width && size.height <= area.height; };
    Shelving shelving{page, {}};
    std::vector<Rect> used; // on each sheet
    Point at;
    for (std::size_t n = 0; n < sizes.size(); ++n) {
        const bool turned = turn_first ? fits(sizes[n].turned()) : !fits(sizes[n]);
        const Size size = turned ? sizes[n].turned() : sizes[n];
        if (!fits(size)) {
            return std::nullopt;
        }
        if (!used.empty() && at.x + size.width > area.width) {
            at = {0, used.back().bottom() + shelf_gap};
        }
        if (used.empty() || at.y + size.height > area.height) {
            shelving.sheets.push_back({n, {}, {}});
            used.emplace_back();
            at = {};
        }
        const Rect box = Rect::of(size).moved(at);
        shelving.sheets.back().slots.push_back({box.centre(), turned ? 1 : 0});
        used.back() = used.back().joined(box);
        at.x += size.width + shelf_gap;
    }
    for (std::size_t n = 0; n < used.size(); ++n) {
        const Point shift{(area.width - used[n].width) / 2, std::min(14.0, (area.height - used[n].height) / 2)};
        for (Slot& slot : shelving.sheets[n].slots) {
            slot.centre = slot.centre + area.origin() + shift;
        }
    }
    return shelving;
}

} // namespace

std::optional<Shelving> shelve(const std::vector<Size>& sizes, std::optional<Size> paper, double reserved) {
    if (!paper) {
        Size all;
        for (const Size size : sizes) {
            all = {std::max(all.width, size.width), all.height + size.height + shelf_gap};
        }
        return fill(sizes, Rect::of(all).grown(paper_margin + 1 + reserved).size(), reserved, false);
    }
    std::optional<Shelving> best;
    for (const double room : {reserved, 0.0}) {
        for (const bool turn_first : {false, true}) {
            for (const Size page : {*paper, paper->turned()}) {
                auto tried = fill(sizes, page, room, turn_first);
                const auto upright = [&] {
                    return std::ranges::all_of(sizes,
                                               [&](Size size) { return size.width < page.width - 2 * paper_margin; });
                };
                const bool was_turned = best && best->sheets.front().slots.front().turns != 0;
                if (tried && (!best || tried->sheets.size() < best->sheets.size() ||
                              (tried->sheets.size() == best->sheets.size() && was_turned && !turn_first &&
                               room == reserved && upright()))) {
                    best = std::move(tried);
                }
            }
        }
    }
    return best;
}

} // namespace pb
