#include "impose/shelves.h"

namespace pb {
namespace {

constexpr Point usual_shelf_gap{4, 4};
constexpr double room_for_cut_line = 0.4;

std::optional<Shelving> fill(const std::vector<Size>& sizes, const SheetLayout& layout, Size page, double reserved,
                             bool turn_first) {
    const Point gap = layout.gap.value_or(usual_shelf_gap);
    const double down = std::max(layout.margin.y, reserved > 0 ? paper_margin + reserved : 0);
    const Rect area = Rect::of(page).grown(-layout.margin.x, -down).grown(-room_for_cut_line);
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
            at = {0, used.back().bottom() + gap.y};
        }
        if (used.empty() || at.y + size.height > area.height) {
            shelving.sheets.push_back({n, {}, {}});
            used.emplace_back();
            at = {};
        }
        const Rect box = Rect::of(size).moved(at);
        shelving.sheets.back().slots.push_back({box.centre(), turned ? 1 : 0});
        used.back() = used.back().joined(box);
        at.x += size.width + gap.x;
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

std::optional<Shelving> shelve(const std::vector<Size>& sizes, const SheetLayout& layout, double reserved) {
    if (!layout.paper) {
        Size all;
        for (const Size size : sizes) {
            all = {std::max(all.width, size.width), all.height + size.height + layout.gap.value_or(usual_shelf_gap).y};
        }
        const double border = std::max({paper_margin, layout.margin.x, layout.margin.y}) + 1 + reserved;
        return fill(sizes, layout, Rect::of(all).grown(border).size(), reserved, false);
    }
    std::optional<Shelving> best;
    for (const double room : {reserved, 0.0}) {
        for (const bool turn_first : {false, true}) {
            for (const Size page : layout.pages_of(*layout.paper)) {
                auto tried = fill(sizes, layout, page, room, turn_first);
                const auto upright = [&] {
                    return std::ranges::all_of(
                        sizes, [&](Size size) { return size.width < page.width - 2 * layout.margin.x; });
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
